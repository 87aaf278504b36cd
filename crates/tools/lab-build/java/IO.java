import java.io.BufferedReader;
import java.io.IOError;
import java.io.IOException;
import java.io.InputStreamReader;

/** Stands in for the class of the same name that Java 25 added. */
final class IO {
    private static BufferedReader input;

    private IO() {
    }

    static void print(Object value) {
        System.out.print(value);
        System.out.flush();
    }

    static void println(Object value) {
        System.out.println(value);
    }

    static void println() {
        System.out.println();
    }

    static String readln(String prompt) {
        print(prompt);
        return readln();
    }

    static String readln() {
        if (input == null) {
            input = new BufferedReader(new InputStreamReader(System.in));
        }
        try {
            return input.readLine();
        } catch (IOException failure) {
            throw new IOError(failure);
        }
    }
}
