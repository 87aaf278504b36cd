String word = "Racecar".toLowerCase(), backwards = "";
for (int i = word.length() - 1; i >= 0; i--) backwards += word.charAt(i);
System.out.println(word.equals(backwards));
