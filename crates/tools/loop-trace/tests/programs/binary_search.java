int[] sorted = {2, 3, 5, 7, 11, 13};
int low = 0, high = sorted.length - 1;
while (true) {
    int middle = (low + high) / 2;
    if (sorted[middle] == 11) {
        System.out.println("at " + middle);
        return;
    }
    if (sorted[middle] < 11) low = middle + 1;
    else high = middle - 1;
}
