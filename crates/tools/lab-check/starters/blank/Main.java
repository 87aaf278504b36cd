/** The task is in task.md. */
public class Main {
    public static void main(String[] args) {
        // TODO: Write the program.
    }
}
