Scanner in = new Scanner(System.in);
int age = in.nextInt();
String rest = in.nextLine();
String name = in.nextLine();
System.out.println(age + " [" + rest + "] [" + name + "]");
