int count = 0;
for (int n = 1; n > 0; n *= 2) count++;
System.out.println(count);
System.out.println(Integer.MAX_VALUE + 1);
System.out.println(Math.abs(Integer.MIN_VALUE));
System.out.println(-2147483648 / -1);
