for (char c = 'z'; c >= 'a'; c -= 5) System.out.print(c);
