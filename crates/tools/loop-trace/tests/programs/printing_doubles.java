double x = 1e-5;
for (int i = 0; i < 7; i++, x *= 1000) System.out.println(x);
System.out.println(9999999.0);
System.out.println(1e7);
System.out.println(0.001);
System.out.println(100 / 3.0);
System.out.println(Double.MAX_VALUE + " " + Double.MIN_VALUE);
