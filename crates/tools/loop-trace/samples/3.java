int counter = 10;
System.out.println("Message 0");
while (counter < 12) {
    counter = counter + 2;
    System.out.println("Message 1");
    counter = counter - 1;
}
System.out.println("Message 2");
