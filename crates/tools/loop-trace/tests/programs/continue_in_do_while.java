int i = 0;
do {
    if (++i % 2 == 0) continue;
    System.out.println(i);
} while (i < 6);
