for (String word : new String[] {"red", "amber", "green", "blue"}) {
    switch (word) {
        case "red", "amber" -> System.out.println("stop");
        case "green" -> {
            System.out.println("go");
        }
        default -> System.out.println("what?");
    }
}
