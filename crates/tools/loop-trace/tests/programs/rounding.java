for (double x = -2.5; x < 3; x++) {
    System.out.println(Math.round(x) + " " + Math.floor(x) + " " + Math.ceil(x) + " " + Math.rint(x));
}
System.out.println(Math.round(7 / 2));
