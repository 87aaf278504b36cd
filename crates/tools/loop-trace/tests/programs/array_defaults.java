String[] names = new String[2];
double[] weights = new double[1];
names[0] += "x";
System.out.println(names[0] + " " + names[1] + " " + weights[0]);
System.out.println(names[1].length());
