for (int i = 0; ; i++) {
    if (i == 2) System.exit(0);
    System.out.println(i);
}
