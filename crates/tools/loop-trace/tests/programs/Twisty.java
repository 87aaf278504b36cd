import java.util.*;

public class Twisty {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[] size = {81, 81};
        for (int i = 0; i < 2; i++) {
            while (size[i] > (i == 0 ? 80 : size[0])) {
                System.out.print("Input your desired " + (i == 0 ? "length" : "width") + ": ");
                if (in.hasNextInt()) {
                    size[i] = in.nextInt();
                } else {
                    System.out.println("  Error: please type in an integer.");
                    in.nextLine();
                }
            }
        }
        in.close();
        System.out.println();
        for (int row = 0; row < size[1]; row++) {
            for (int column = 0; column < size[0]; column++) {
                boolean even = column / size[1] % 2 == 0;
                if (column % size[1] == row) {
                    System.out.print(even ? '#' : '\\');
                } else if (column % size[1] == size[1] - 1 - row) {
                    System.out.print(even ? '/' : '#');
                } else {
                    System.out.print(' ');
                }
            }
            System.out.println();
        }
    }
}
