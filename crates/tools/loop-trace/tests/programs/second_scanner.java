Scanner numbers = new Scanner(System.in);
int age = numbers.nextInt();
String name = new Scanner(System.in).nextLine();
System.out.println(age + " " + name + " " + numbers.nextInt());
try (Scanner last = new Scanner(System.in)) {
    System.out.println(last.next());
}
numbers.next();
