int a[] = {5, 1, 4, 2};
for (int end = a.length - 1; end > 0; end--) {
    for (int i = 0; i < end; i++) {
        if (a[i] > a[i + 1]) {
            int swap = a[i];
            a[i] = a[i + 1];
            a[i + 1] = swap;
        }
    }
}
for (int n : a) System.out.print(n);
