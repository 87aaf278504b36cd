int size = 2 - 3;
System.out.println("making it");
long[] cells = new long[size];
