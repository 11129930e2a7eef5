package dev.exeunt.harness.jdk;

import dev.exeunt.harness.process.Host;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * The {@code java} to run. Links are not followed, because a launcher may depend on the name it is called by.
 *
 * @param given what the user typed, or where it was found
 */
public record JavaCommand(String given, Path executable) {
    private static final String JAVA = Host.POSIX ? "java" : "java.exe";
    private static final List<String> BIN_FOLDERS =
            List.of("bin", "Contents/Home/bin", "Home/bin", "lib/jvm/bin", "Library/bin", "jre/bin", "");

    /** Takes a home, a launcher, a conda prefix, a macOS bundle, a link, a wrapper script, or a name on the PATH. */
    public static JavaCommand of(String given) {
        if (given.isBlank()) {
            throw new UnusableJdk("''", "the path is empty");
        }
        Path path = toPath(given);
        if (Files.isDirectory(path)) {
            return in(path).map(java -> new JavaCommand(given, java))
                    .orElseThrow(() -> new UnusableJdk(given, "not a JDK: it has no bin/" + JAVA));
        }
        if (Files.exists(path)) {
            if (!Files.isExecutable(path)) {
                throw new UnusableJdk(given, "not a JDK: the file is not executable");
            }
            return new JavaCommand(given, path);
        }
        return Host.find(given)
                .map(java -> new JavaCommand(given, java.toAbsolutePath()))
                .orElseThrow(() -> new UnusableJdk(given, "no such file or folder"));
    }

    static Optional<Path> in(Path home) {
        return BIN_FOLDERS.stream()
                .map(bin -> home.resolve(bin).resolve(JAVA))
                .filter(Files::isRegularFile)
                .findFirst();
    }

    private static Path toPath(String given) {
        try {
            // A shell leaves the tilde in --jdk=~/x alone.
            return Path.of(given.startsWith("~/") ? JdkFinder.home() + given.substring(1) : given)
                    .toAbsolutePath();
        } catch (InvalidPathException e) {
            throw new UnusableJdk(given, "this locale cannot spell the path; set LC_ALL=C.UTF-8");
        }
    }
}
