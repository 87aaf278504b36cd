System.out.println(7 / 2);
System.out.println(-7 / 2);
System.out.println(7 / 2.0);
System.out.println((double) (7 / 2));
System.out.println(1 / 2 * 10.0);
