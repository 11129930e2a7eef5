package dev.exeunt.harness.jdk;

import dev.exeunt.harness.process.Host;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** Looks for JDKs where installers and version managers put them. */
final class JdkFinder {
    private static final List<String> SYSTEM_FOLDERS = List.of(
            "/usr/lib/jvm",
            "/usr/lib64/jvm",
            "/usr/java",
            "/usr/local/java",
            "/opt/java",
            "/Library/Java/JavaVirtualMachines",
            "C:/Program Files/Java",
            "C:/Program Files/Eclipse Adoptium");
    private static final Pattern SETUP_JAVA = Pattern.compile("JAVA_HOME_\\d+_\\w+");
    private static final Pattern ENV_REFERENCE = Pattern.compile("\\$\\{env\\.(\\w+)}");

    private final Map<String, String> environment;
    private final File home;
    private final List<String> systemFolders;
    private final Consumer<String> warnings;

    JdkFinder(Map<String, String> environment, String home, List<String> systemFolders, Consumer<String> warnings) {
        this.environment = new TreeMap<>(environment);
        this.home = new File(home);
        this.systemFolders = systemFolders;
        this.warnings = warnings;
    }

    static JdkFinder onThisMachine(Consumer<String> warnings) {
        return new JdkFinder(System.getenv(), UserPaths.home(), SYSTEM_FOLDERS, warnings);
    }

    /** Each launcher once, however many links lead to it. */
    List<JavaCommand> find() {
        List<String> places = new ArrayList<>();
        places.add(environment.getOrDefault("JAVA_HOME", ""));
        Host.findAll("java", environment.getOrDefault("PATH", "")).forEach(java -> places.add(java.toString()));
        environment.forEach((name, value) -> {
            if (SETUP_JAVA.matcher(name).matches()) {
                places.add(value);
            }
        });
        places.addAll(toolchains());
        installFolders().forEach(folder -> places.addAll(homesIn(folder)));

        Map<Path, JavaCommand> found = new LinkedHashMap<>();
        for (String place : new LinkedHashSet<>(places)) {
            try {
                if (!place.isBlank()) {
                    JavaCommand java = JavaCommand.of(place);
                    found.putIfAbsent(java.executable().toRealPath(), java);
                }
            } catch (UnusableJdk | IOException e) {
                warnings.accept("left out " + e.getMessage());
            }
        }
        return List.copyOf(found.values());
    }

    private Stream<File> installFolders() {
        return Stream.concat(
                systemFolders.stream().map(File::new),
                Stream.of(
                        new File(folder("SDKMAN_DIR", new File(home, ".sdkman")), "candidates/java"),
                        new File(folder("GRADLE_USER_HOME", new File(home, ".gradle")), "jdks"),
                        new File(home, ".jdks"),
                        new File(home, "Library/Java/JavaVirtualMachines"),
                        new File(folder("ASDF_DATA_DIR", new File(home, ".asdf")), "installs/java"),
                        new File(
                                folder(
                                        "MISE_DATA_DIR",
                                        new File(folder("XDG_DATA_HOME", new File(home, ".local/share")), "mise")),
                                "installs/java")));
    }

    private File folder(String variable, File usual) {
        String value = environment.getOrDefault(variable, "");
        return value.isEmpty() ? usual : new File(value);
    }

    /** Gradle unpacks a JDK one level deeper than the others do. */
    private static List<String> homesIn(File folder) {
        return subfolders(folder)
                .flatMap(child ->
                        isHome(child) ? Stream.of(child) : subfolders(child).filter(JdkFinder::isHome))
                .map(File::toString)
                .toList();
    }

    private static boolean isHome(File folder) {
        return JavaCommand.in(folder.toPath()).isPresent();
    }

    private static Stream<File> subfolders(File folder) {
        File[] children = folder.listFiles(File::isDirectory);
        // Real folders first, so that a JDK is listed under its own name and not that of a link.
        return children == null
                ? Stream.empty()
                : Arrays.stream(children)
                        .sorted(Comparator.comparing((File child) -> Files.isSymbolicLink(child.toPath()))
                                .thenComparing(File::getName));
    }

    private List<String> toolchains() {
        File file = new File(home, ".m2/toolchains.xml");
        if (!file.isFile()) {
            return List.of();
        }
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            factory.setAttribute(XMLConstants.ACCESS_EXTERNAL_DTD, "");
            DocumentBuilder builder = factory.newDocumentBuilder();
            builder.setErrorHandler(new DefaultHandler());
            NodeList homes = builder.parse(file).getElementsByTagName("jdkHome");
            return IntStream.range(0, homes.getLength())
                    .mapToObj(i -> expand(homes.item(i).getTextContent().strip()))
                    .toList();
        } catch (IOException | ParserConfigurationException | SAXException e) {
            warnings.accept("left out " + file + ": " + e.getMessage());
            return List.of();
        }
    }

    private String expand(String path) {
        return ENV_REFERENCE
                .matcher(path.replace("${user.home}", home.toString()))
                .replaceAll(reference ->
                        Matcher.quoteReplacement(environment.getOrDefault(reference.group(1), reference.group())));
    }
}
