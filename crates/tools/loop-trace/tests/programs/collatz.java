var n = 11L;
var steps = 0;
for (; n != 1; steps++) n = n % 2 == 0 ? n / 2 : 3 * n + 1;
System.out.println(steps);
