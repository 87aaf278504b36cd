String s = "abc";
for (int i = 1; i <= s.length(); i++) System.out.print(s.charAt(i));
