for (int i = 0; i < 10; i++) {
    if (i % 3 == 0) continue;
    if (i > 7) break;
    System.out.print(i);
}
