System.out.printf("[%5d][%-5d][%05d][%,d]%n", 42, 42, -42, 1234567L);
System.out.printf("[%6s][%-6s][%.2s][%c][%b][%3d%%]%n", "ab", "ab", "abc", 'x', 1 > 2, 50);
System.out.println(String.format("%08.3f|%s|%c", Math.PI, 2.50, 65));
