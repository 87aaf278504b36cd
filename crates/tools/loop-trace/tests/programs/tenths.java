for (double x = 0; x <= 1; x += 0.1) System.out.println(x);
