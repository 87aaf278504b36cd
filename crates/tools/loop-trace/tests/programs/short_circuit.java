int calls = 0;
boolean a = false && ++calls > 0;
boolean b = false & ++calls > 0;
boolean c = true || ++calls > 0;
System.out.println(a + " " + b + " " + c + " " + calls);
