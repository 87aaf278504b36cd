String text = "Veni, vidi", coded = "";
for (char c : text.toCharArray()) {
    if (Character.isLowerCase(c)) c = (char) ('a' + (c - 'a' + 7) % 26);
    coded += c;
}
System.out.println(coded);
