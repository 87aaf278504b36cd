int[] marks = {70, 80, 90};
for (int i = 0; i <= marks.length; i++) {
    System.out.println(marks[i]);
}
