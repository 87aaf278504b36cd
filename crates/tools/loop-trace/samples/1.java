int counter = 5;
System.out.println("Message 0");
while (counter < 8) {
    System.out.println("Message 1");
    counter = counter + 1;
}
System.out.println("Message 2");
