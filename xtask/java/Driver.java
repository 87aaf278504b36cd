import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Compiles and runs 0.java, 1.java and so on, each a class Main, and writes N.out for each. */
public final class Driver {
    private Driver() {}

    /** Takes the folder, which has their input in it too, and the number of programs. */
    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        Locale.setDefault(Locale.US);
        Path folder = Path.of(args[0]);
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = compiler.getStandardFileManager(null, null, null);
        // Inline concatenation starts much faster.
        List<String> options = List.of("-d", args[0], "-proc:none", "-XDstringConcat=inline");
        for (int i = 0; i < Integer.parseInt(args[1]); i++) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            PrintStream out = new PrintStream(bytes, true, StandardCharsets.UTF_8);
            var source = files.getJavaFileObjects(folder.resolve(i + ".java"));
            String heading = "";
            if (compiler.getTask(null, files, out::println, options, null, source).call()) {
                bytes.reset();
                run(folder, out);
            } else {
                heading = "does not compile:\n";
            }
            try (OutputStream result = Files.newOutputStream(folder.resolve(i + ".out"))) {
                result.write(heading.getBytes(StandardCharsets.UTF_8));
                bytes.writeTo(result);
            }
        }
    }

    private static void run(Path folder, PrintStream out)
            throws IOException, ReflectiveOperationException {
        System.setOut(out);
        try (var input = Files.newInputStream(folder.resolve("input"));
                var loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            System.setIn(input);
            Method main = loader.loadClass("Main").getDeclaredMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(receiverOf(main), (Object) new String[0]);
        } catch (InvocationTargetException thrown) {
            out.print("\n" + thrown.getCause().getClass().getSimpleName());
        } catch (ExceptionInInitializerError thrown) {
            out.print("\n" + thrown.getClass().getSimpleName());
        }
    }

    /** The object that Java calls `main` on: none, unless a damaged copy has lost its `static`. */
    private static Object receiverOf(Method main) throws ReflectiveOperationException {
        if (Modifier.isStatic(main.getModifiers())) {
            return null;
        }
        var constructor = main.getDeclaringClass().getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }
}
