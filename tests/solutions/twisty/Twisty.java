import java.util.Scanner;

/** Reads both numbers before it judges either, and then starts again. */
public class Twisty {
    private static int ask(Scanner in, String name) {
        System.out.println("Enter the " + name + ":");
        while (!in.hasNextInt()) {
            in.next();
        }
        return in.nextInt();
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int length;
        int width;
        do {
            length = ask(in, "length");
            width = ask(in, "width");
        } while (length > 80 || width > length);

        for (int row = 0; row < width; row++) {
            System.out.println();
            for (int column = 0; column < length; column++) {
                String strands = column / width % 2 == 0 ? "#/" : "\\#";
                if (column % width == row) {
                    System.out.print(strands.charAt(0));
                } else if (column % width + row == width - 1) {
                    System.out.print(strands.charAt(1));
                } else {
                    System.out.print(' ');
                }
            }
        }
        System.out.println("Thanks for twisting!");
    }
}
