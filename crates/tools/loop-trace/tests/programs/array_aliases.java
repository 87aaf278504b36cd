int[] a = {1, 2, 3};
int[] b = a;
b[0] = 9;
for (int n : a) {
    a[2] = 0;
    System.out.print(n);
}
