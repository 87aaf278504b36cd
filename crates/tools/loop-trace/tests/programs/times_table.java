for (int a = 1; a <= 4; a++) {
    for (int b = 1; b <= 4; b++) System.out.printf("%4d", a * b);
    System.out.printf("%n");
}
