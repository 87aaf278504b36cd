Scanner in = new Scanner(System.in);
while (in.hasNext()) System.out.println(in.nextInt());
