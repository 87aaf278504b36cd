final int LIMIT = 30;
boolean[] crossed = new boolean[LIMIT];
for (int n = 2; n < LIMIT; n++) {
    if (crossed[n]) continue;
    System.out.print(n + " ");
    for (int multiple = n * n; multiple < LIMIT; multiple += n) crossed[multiple] = true;
}
