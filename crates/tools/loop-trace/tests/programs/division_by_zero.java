for (int i = 2; i >= 0; i--) {
    System.out.println(12 / i);
}
