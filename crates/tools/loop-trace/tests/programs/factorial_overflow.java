int small = 1;
long large = 1;
for (int n = 1; n <= 22; n++) {
    small *= n;
    large *= n;
    if (n > 11) System.out.println(small + " " + large);
}
