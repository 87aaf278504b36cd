int[] scores = {3, 4, 4};
int total = 0;
for (int score : scores) total += score;
double wrong = total / scores.length, right = (double) total / scores.length;
System.out.println(wrong + " " + right);
