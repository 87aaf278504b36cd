double balance = 1000;
for (int year = 1; year <= 3; year++) {
    balance *= 1.045;
    System.out.printf("Year %d: %,.2f%n", year, balance);
}
