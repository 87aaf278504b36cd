for (int n = 9; n <= 15; n++) {
    if (n % 15 == 0) System.out.println("FizzBuzz");
    else if (n % 3 == 0) System.out.println("Fizz");
    else if (n % 5 == 0) System.out.println("Buzz");
    else System.out.println(n);
}
