double zero = 0;
System.out.println(1 / zero);
System.out.println(-1 / zero);
System.out.println(zero / zero);
System.out.println(zero / zero == zero / zero);
System.out.println(-zero);
