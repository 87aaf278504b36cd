Scanner in = new Scanner(System.in);
int total = 0;
while (in.hasNext()) {
    try {
        total += 12 / in.nextInt();
        if (total > 5) throw new IllegalStateException("too much");
    } catch (InputMismatchException e) {
        System.out.println("skipped " + in.nextLine() + " " + e.getMessage());
        continue;
    } catch (ArithmeticException | IllegalStateException e) {
        System.out.println(e);
    } finally {
        System.out.println(total);
    }
}
String size = switch (total) { case 0 -> "none"; case 1, 2 -> "few"; default -> { yield "many"; } };
System.out.println(size);
Integer.parseInt(size);
