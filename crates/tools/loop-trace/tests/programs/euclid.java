int a = 1071, b = 462;
while (b != 0) {
    int rest = a % b;
    a = b;
    b = rest;
}
System.out.println(a);
