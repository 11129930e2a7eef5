package dev.exeunt.harness.jdk;

import dev.exeunt.harness.process.Host;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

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
            if (startsWithWindowsLine(path)) {
                throw new UnusableJdk(given, "the script has Windows line endings; save it with LF");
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

    /** The system would look for an interpreter whose name ends in CR, and say that there is no such file. */
    private static boolean startsWithWindowsLine(Path script) {
        try (InputStream in = Files.newInputStream(script)) {
            return Pattern.compile("#![^\\n]*\\r\\n")
                    .matcher(new String(in.readNBytes(256), StandardCharsets.ISO_8859_1))
                    .lookingAt();
        } catch (IOException unreadable) {
            return false;
        }
    }

    private static Path toPath(String given) {
        try {
            return UserPaths.of(given).toAbsolutePath();
        } catch (InvalidPathException e) {
            throw new UnusableJdk(given, "this locale cannot spell the path; set LC_ALL=C.UTF-8");
        }
    }
}
