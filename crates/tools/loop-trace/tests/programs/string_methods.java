String s = "  Mississippi ".trim();
System.out.println(s.indexOf("ss") + " " + s.lastIndexOf('s') + " " + s.indexOf('i', 5) + " " + s.indexOf("z"));
System.out.println(s.substring(4) + " " + s.substring(1, 4).toUpperCase() + " " + s.replace("iss", "-"));
System.out.println(s.compareTo("Missouri") + " " + s.contains("sip") + " " + s.equalsIgnoreCase("MISSISSIPPI"));
System.out.println("ab".repeat(3) + "\t\"\\\101" + String.valueOf(s.startsWith("M")));
