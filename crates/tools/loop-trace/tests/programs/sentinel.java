Scanner in = new Scanner(System.in);
int total = 0, n;
while ((n = in.nextInt()) != -1) total += n;
System.out.println(total + " " + in.hasNext());
