int n = 98;
boolean yes = n > 0;
System.out.println(yes ? 1 : 2.5);
System.out.println(yes ? 'a' : 0);
System.out.println(yes ? 'a' : n);
System.out.println(n > 100 ? "big" : n > 50 ? "middling" : "small");
