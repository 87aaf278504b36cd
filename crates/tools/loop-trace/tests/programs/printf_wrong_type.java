int count = 3;
System.out.printf("count %d, half %d%n", count, count / 2.0);
