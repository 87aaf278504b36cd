System.out.printf("%.2f %.2f %.0f %.1f%n", 1.005, 2.675, 0.5, 9.96);
System.out.printf("%f %.2f %.20f%n", 1e10, -0.001, 0.1);
