System.out.println(1 + 2 + "3" + 4 + 5);
System.out.println("x" + 1.0 + true + 'c' + 7L);
