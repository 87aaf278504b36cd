package patterns;

import java.util.Scanner;

public class Squares {
    private static final int LARGEST = 9;
    static Scanner in = new Scanner(System.in);

    public static void main(String[] args) {
        int size = 0;
        while (size < 1 || size > LARGEST) {
            System.out.print("Size: ");
            if (in.hasNextInt()) {
                size = in.nextInt();
            } else {
                in.next();
            }
            if (size < 0) {
                System.out.println("ERROR");
                return;
            }
        }
        for (int row = 1 - size; row < size; row++) {
            for (int column = 1 - size; column < size; column++) {
                System.out.print(Math.max(Math.abs(row), Math.abs(column)) + 1);
            }
            System.out.println();
        }
    }
}
