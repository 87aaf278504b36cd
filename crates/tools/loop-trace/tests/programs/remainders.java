for (int n = -4; n <= 4; n += 2) System.out.println(n % 3 + " " + n % -3 + " " + Math.floorMod(n, 3));
System.out.println(5.5 % 2);
