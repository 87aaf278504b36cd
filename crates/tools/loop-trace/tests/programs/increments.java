int i = 3;
int j = i++ + ++i;
System.out.println(i + " " + j);
i = i++;
System.out.println(i);
i += i-- - --i;
System.out.println(i);
