char letter = 'a';
System.out.println(letter + 1);
System.out.println((char) (letter + 1));
System.out.println("" + letter + 1);
System.out.println('7' - '0');
System.out.println(letter + letter + "!");
