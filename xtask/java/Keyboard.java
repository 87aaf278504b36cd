import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** Runs a class's main with standard input as a keyboard gives it: a line at a time. */
public final class Keyboard extends FilterInputStream {
    private Keyboard(InputStream input) {
        super(input);
    }

    /** Takes the name of the class. */
    public static void main(String[] args) throws Throwable {
        System.setIn(new Keyboard(System.in));
        Method main = Class.forName(args[0]).getDeclaredMethod("main", String[].class);
        main.setAccessible(true);
        try {
            main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        int count = 0;
        int last = 0;
        while (count < length && last != '\n' && (last = in.read()) >= 0) {
            buffer[offset + count++] = (byte) last;
        }
        return count == 0 && length > 0 ? -1 : count;
    }

    @Override
    public int available() {
        return 0;
    }
}
