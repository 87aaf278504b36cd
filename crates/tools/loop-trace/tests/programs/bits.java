int n = 0b1011;
System.out.println((n & 6) + " " + (n | 6) + " " + (n ^ 6) + " " + ~n);
System.out.println((-n >> 1) + " " + (-n >>> 28) + " " + (1 << 35) + " " + (1L << 35));
System.out.println(Integer.toBinaryString(n) + " " + 0xff + " " + 017 + " " + 1_000);
