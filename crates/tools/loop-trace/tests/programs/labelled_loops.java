outer:
for (int i = 1; i < 5; i++) {
    for (int j = 1; j < 5; j++) {
        if (j > i) continue outer;
        if (i * j == 6) break outer;
        System.out.println(i + "x" + j);
    }
}
