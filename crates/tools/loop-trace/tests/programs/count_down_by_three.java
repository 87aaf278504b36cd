int n = 10;
while (n > 0) {
    System.out.print(n + " ");
    n -= 3;
}
System.out.println(n);
