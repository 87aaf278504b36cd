Random dice = new Random(42);
System.out.println(dice.nextInt() + " " + dice.nextInt(6) + " " + dice.nextInt(16) + " " + dice.nextInt(1, 7));
System.out.println(dice.nextDouble() + " " + dice.nextLong() + " " + dice.nextBoolean() + " " + dice.nextFloat());
List<String> cards = new ArrayList<>(Arrays.asList("A", "K", "Q", "J"));
Collections.shuffle(cards, dice);
System.out.println(cards);
Random zero = new Random(0);
System.out.println(zero.nextDouble());
