for (int day = 1; day <= 5; day++) {
    switch (day) {
        case 1: System.out.print("a");
        case 2: System.out.print("b"); break;
        default: System.out.print("?");
        case 4: System.out.print("d");
    }
    System.out.println();
}
