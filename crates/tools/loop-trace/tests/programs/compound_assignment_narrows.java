int n = 10;
n += 2.9;
n *= 1.5;
n /= 4;
char c = 'a';
c += 2;
System.out.println(n + " " + c);
