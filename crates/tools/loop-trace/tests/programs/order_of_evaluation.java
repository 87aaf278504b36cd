int[] a = new int[4];
int i = 0;
a[i++] = i++ + 10;
a[i] = i = 3;
a[--i] += i;
System.out.println(a[0] + " " + a[1] + " " + a[2] + " " + a[3]);
