import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/** Starts a program as Java 25 does: its main need not be public or static, or take arguments. */
public final class LabsLauncher {
    private LabsLauncher() {
    }

    /**
     * Calls the program's main.
     *
     * @param arguments the program's class, and then its own arguments
     * @throws Throwable whatever the program throws
     */
    public static void main(String[] arguments) throws Throwable {
        Class<?> program = Class.forName(arguments[0]);
        Object[] parameters = {Arrays.copyOfRange(arguments, 1, arguments.length)};
        Method main = findMain(program, String[].class);
        if (main == null) {
            parameters = new Object[0];
            main = findMain(program);
        }
        if (main == null) {
            System.err.println("Error: Main method not found in class " + arguments[0]);
            System.exit(1);
        }
        try {
            main.setAccessible(true);
            main.invoke(Modifier.isStatic(main.getModifiers()) ? null : construct(program), parameters);
        } catch (InvocationTargetException wrapper) {
            throw wrapper.getCause();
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
}
