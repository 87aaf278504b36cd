int n = 90210, reversed = 0;
while (n != 0) {
    reversed = reversed * 10 + n % 10;
    n /= 10;
}
System.out.println(reversed);
