package dev.exeunt.observe;

import dev.exeunt.observe.Program.Option;
import dev.exeunt.reports.InputException;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** A command line that names a source file, and how to turn it into one for a compiler and one for a class. */
public record SourceLaunch(List<Option> options, String file, List<String> arguments) {
    private static final Set<String> CLASS_PATH = Set.of("-cp", "-classpath", "--class-path");
    private static final Set<String> FOR_THE_COMPILER_TOO = Set.of(
            "-p",
            "--module-path",
            "--upgrade-module-path",
            "--add-modules",
            "--limit-modules",
            "--add-exports",
            "--enable-preview");
    private static final String SOURCE = "--source";

    /** This folder, and then what the user's class path holds. */
    String classPath(Path first) {
        String own = last(CLASS_PATH).orElse(Objects.requireNonNullElse(System.getenv("CLASSPATH"), "."));
        return first + File.pathSeparator + own;
    }

    /** The options with which a compiler of one release makes classes for a JVM of another. */
    List<String> compilerOptions(int compiler, int target) {
        List<String> words = new ArrayList<>(List.of("-proc:none", "-nowarn", "-Xlint:none", "-encoding", "UTF-8"));
        options.stream()
                .filter(option -> FOR_THE_COMPILER_TOO.contains(option.name()))
                .forEach(option -> words.addAll(option.words()));
        if (compiler > target) {
            words.addAll(List.of("--release", Integer.toString(Math.min(target, level().orElse(target)))));
        } else if (level().isPresent() || words.contains("--enable-preview")) {
            words.addAll(List.of("-source", Integer.toString(level().orElse(compiler))));
        }
        return words;
    }

    /** What {@code --source} asks for. */
    Optional<Integer> level() {
        return last(Set.of(SOURCE)).map(level -> {
            if (!level.matches("(1\\.)?\\d{1,4}")) {
                throw new InputException("--source takes a release such as 17, not '" + level + "'");
            }
            return Integer.valueOf(level.replaceFirst("^1\\.", ""));
        });
    }

    List<String> command(Path classes, String mainClass) {
        List<String> words = new ArrayList<>();
        options.stream()
                .filter(option ->
                        !CLASS_PATH.contains(option.name()) && !option.name().equals(SOURCE))
                .forEach(option -> words.addAll(option.words()));
        words.addAll(List.of("-cp", classPath(classes), mainClass));
        words.addAll(arguments);
        return words;
    }

    private Optional<String> last(Set<String> names) {
        return options.stream()
                .filter(option -> names.contains(option.name()))
                .map(Option::value)
                .filter(Objects::nonNull)
                .reduce((earlier, later) -> later);
    }
}
