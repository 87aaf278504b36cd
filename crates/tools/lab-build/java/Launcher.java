package labs_helpers;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/** Starts a program as Java 25 does: its main need not be public or static, or take arguments. */
public final class Launcher {
    private Launcher() {
    }

    /**
     * Starts a program that is on the class path.
     *
     * @param arguments the program's class, and then its own arguments
     * @throws Throwable whatever the program throws
     */
    public static void main(String[] arguments) throws Throwable {
        start(Class.forName(arguments[0]), Arrays.copyOfRange(arguments, 1, arguments.length));
    }

    /** Calls the program's main, and throws whatever that does. */
    static void start(Class<?> program, String[] arguments) throws Throwable {
        Object[] parameters = {arguments};
        Method main = findMain(program, String[].class);
        if (main == null) {
            parameters = new Object[0];
            main = findMain(program);
        }
        if (main == null) {
            System.err.println("Error: Main method not found in class " + program.getName());
            System.exit(1);
        }
        try {
            main.setAccessible(true);
            main.invoke(Modifier.isStatic(main.getModifiers()) ? null : construct(program), parameters);
        } catch (InvocationTargetException wrapper) {
            throw withoutOurCalls(wrapper.getCause());
        }
    }

    /** Finds the main with these parameters, or gives null if there is none that Java would start. */
    private static Method findMain(Class<?> program, Class<?>... parameters) {
        try {
            Method main = program.getDeclaredMethod("main", parameters);
            return Modifier.isPrivate(main.getModifiers()) ? null : main;
        } catch (NoSuchMethodException missing) {
            return null;
        }
    }

    /** Makes the object that a main which is not static is called on. */
    private static Object construct(Class<?> program) throws ReflectiveOperationException {
        Constructor<?> constructor = program.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    /** Ends an error's stack trace at the program's main, as if Java itself had called that. */
    private static Throwable withoutOurCalls(Throwable error) {
        StackTraceElement[] calls = error.getStackTrace();
        int kept = calls.length;
        while (kept > 0 && calls[kept - 1].getClassName().matches("labs_helpers\\..*|.*\\.reflect\\..*")) {
            kept--;
        }
        error.setStackTrace(Arrays.copyOf(calls, kept));
        return error;
    }
}
