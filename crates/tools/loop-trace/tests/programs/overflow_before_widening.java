long micros = 24 * 60 * 60 * 1000 * 1000;
System.out.println(micros);
System.out.println(24L * 60 * 60 * 1000 * 1000);
