for (int n = 0; n < 5; n++) System.out.println(Math.pow(2, n) + " " + Math.sqrt(n));
System.out.println(Math.max(1, 2.0) + " " + Math.min('a', 200) + " " + Math.abs(-5L));
