Scanner in = new Scanner(System.in);
while (!in.hasNextInt()) {
    if (in.hasNextDouble()) System.out.println(in.nextDouble() * 2);
    else if (in.hasNextBoolean()) System.out.println(!in.nextBoolean());
    else System.out.println("not " + in.next());
}
System.out.println(in.nextLong() + " " + in.hasNextLine());
