import static java.lang.Math.*;
import static java.lang.System.out;

public class Overloads {
    static String of(int x) { return "int"; }
    static String of(long x) { return "long"; }
    static String of(double x) { return "double"; }
    static String of(Object x) { return "Object"; }
    static String of(String x) { return "String"; }
    static String of(int first, int... rest) { return rest.length + " more"; }

    public static void main(String... args) {
        byte small = 100;
        Integer boxed = 3;
        out.println(of('a') + " " + of(small) + " " + of(1L) + " " + of(1.5f) + " " + of(true));
        out.println(of(boxed) + " " + of(null) + " " + of(1, 2, 3) + " " + of(1, new int[5]));
        small += 100;
        out.println(small + " " + max(1, 2.5f) + " " + round(PI) + " " + 1.1f * 3 + " " + (small > 0 ? "yes" : 0));
        out.printf("%e %+d %(,.2f %X %S%n", 12345.678, 5, -1234.5, small, "loud");
    }
}
