System.out.println(Integer.parseInt("-12") + 1);
System.out.println(Double.parseDouble(" 1e3 "));
System.out.println(Character.getNumericValue('7'));
System.out.println(Integer.parseInt("12.0"));
