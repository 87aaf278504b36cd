int n = 0;
while (n++ < 3) System.out.println(n);
System.out.println(n);
