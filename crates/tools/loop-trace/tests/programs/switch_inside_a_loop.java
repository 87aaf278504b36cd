for (char grade = 'A'; grade < 'E'; grade++) {
    switch (grade) {
        case 'A': int points = 4; System.out.println(points); break;
        case 'B': continue;
        case 'C': points = 2; System.out.println(points);
    }
    System.out.println(grade);
}
