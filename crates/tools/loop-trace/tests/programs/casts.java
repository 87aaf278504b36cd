System.out.println((int) 3.99);
System.out.println((int) -3.99);
System.out.println((int) 1e20);
System.out.println((long) Double.NaN);
System.out.println((int) 5000000000L);
System.out.println((char) 66.7);
