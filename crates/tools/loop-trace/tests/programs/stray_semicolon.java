int i;
for (i = 0; i < 4; i++);
    System.out.println(i);
