for (int low = 0, high = 9; low < high; low += 2, high--) {
    System.out.println(low + ".." + high);
}
