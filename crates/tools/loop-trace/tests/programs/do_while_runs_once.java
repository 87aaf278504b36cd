int n = 9;
do {
    System.out.println("n is " + n);
    n++;
} while (n < 5);
