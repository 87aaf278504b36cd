import com.sun.source.util.JavacTask;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.tools.ToolProvider;

/** Prints lab-build's newer-names.txt. Run it on the newest JDK, with: java NewerNames.java */
public final class NewerNames {
    private static final int OLDEST = 8;
    private static final List<String> PACKAGES = List.of(
        "java.io", "java.lang", "java.math", "java.nio.file", "java.text", "java.time", "java.util",
        "java.util.concurrent", "java.util.function", "java.util.random", "java.util.regex", "java.util.stream");

    private NewerNames() {
    }

    /**
     * Prints each name that the library has gained, with the last version that gave it a new meaning.
     *
     * @param arguments are not used
     */
    public static void main(String[] arguments) {
        int newest = Runtime.version().feature();
        Map<String, Integer> since = new HashMap<>();
        for (int version = OLDEST; version <= newest; version++) {
            for (Element element : library(version)) {
                since.putIfAbsent(fullName(element), version);
            }
        }

        Map<String, Integer> added = new TreeMap<>();
        for (Element element : library(newest)) {
            Element owner = element.getEnclosingElement();
            int version = since.get(fullName(element));
            // A new class stands for its members. Those of an interface also come to old classes.
            boolean cameWithItsClass = owner.getKind().isClass() && version == since.get(fullName(owner));
            if (version > OLDEST && !cameWithItsClass) {
                Element named = element.getKind() == ElementKind.CONSTRUCTOR ? owner : element;
                added.merge(named.getSimpleName().toString(), version, Math::max);
            }
        }
        added.forEach((name, version) -> System.out.println(name + " " + version));
    }

    /** Lists the public classes of one version of Java, and their public members. */
    private static List<Element> library(int version) {
        List<String> options = List.of("--release", String.valueOf(version), "-Xlint:-options");
        JavacTask javac = (JavacTask) ToolProvider.getSystemJavaCompiler().getTask(null, null, null, options, null, null);
        List<Element> elements = new ArrayList<>();
        for (String name : PACKAGES) {
            PackageElement found = javac.getElements().getPackageElement(name);
            for (Element type : found == null ? List.<Element>of() : publicPartsOf(found)) {
                elements.add(type);
                elements.addAll(publicPartsOf(type));
            }
        }
        return elements;
    }

    /** Lists what is public in a package or a class. */
    private static List<Element> publicPartsOf(Element whole) {
        List<Element> parts = new ArrayList<>(whole.getEnclosedElements());
        parts.removeIf(part -> !part.getModifiers().contains(Modifier.PUBLIC));
        return parts;
    }

    /** Names an element so that it is told from every other. */
    private static String fullName(Element element) {
        return element.getEnclosingElement() + " " + element;
    }
}
