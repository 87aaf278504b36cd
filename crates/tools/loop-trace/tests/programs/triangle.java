for (int row = 1; row <= 4; row++) {
    for (int star = 0; star < row; star++) System.out.print('*');
    System.out.println();
}
