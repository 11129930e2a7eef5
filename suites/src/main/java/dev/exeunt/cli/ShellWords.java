package dev.exeunt.cli;

import java.io.File;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes commands that a POSIX shell reads back word for word. */
final class ShellWords {
    private static final Pattern PLAIN = Pattern.compile("[\\w@%+=:,./-]+");

    private ShellWords() {}

    static String join(List<String> words) {
        return words.stream()
                .map(word -> PLAIN.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "));
    }

    /** The words by which Exeunt was called: the launcher script, or else the jar. */
    static List<String> self() {
        String launcher = System.getProperty("exeunt.launcher");
        String classPath = System.getProperty("java.class.path");
        return launcher != null
                ? List.of(launcher)
                : classPath.contains(File.pathSeparator) ? List.of("./exeunt") : List.of("java", "-jar", classPath);
    }
}
