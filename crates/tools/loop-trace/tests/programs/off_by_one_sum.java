int below = 0, through = 0;
for (int i = 1; i < 10; i++) below += i;
for (int i = 1; i <= 10; i++) through += i;
System.out.println(below + " " + through);
