import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/** Runs javac again and again in one JVM. It runs none of the code that it compiles. */
public final class WarmJavac {
    private WarmJavac() {
    }

    /**
     * Compiles once for each line of input, and prints javac's status.
     *
     * @param arguments the path of a file, which then holds javac's arguments, parted by zero bytes
     * @throws IOException if the input or that file cannot be read
     */
    public static void main(String[] arguments) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        while (requests.readLine() != null) {
            String request = new String(Files.readAllBytes(Paths.get(arguments[0])), StandardCharsets.UTF_8);
            ByteArrayOutputStream unread = new ByteArrayOutputStream();
            System.out.println(javac.run(null, unread, unread, request.split("\0")));
        }
    }
}
