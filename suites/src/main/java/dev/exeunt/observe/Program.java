package dev.exeunt.observe;

import dev.exeunt.reports.InputException;
import java.io.IOException;
import java.io.Reader;
import java.io.StreamTokenizer;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What one would give to {@code java}.
 *
 * @param words as the user gave them; they reach the JVM untouched unless they name a source file
 */
public record Program(
        List<String> words, Path directory, @Nullable SourceLaunch source) {
    private static final Set<String> TAKE_A_VALUE = Set.of(
            "-cp",
            "-classpath",
            "--class-path",
            "-p",
            "--module-path",
            "--upgrade-module-path",
            "--add-modules",
            "--limit-modules",
            "--add-exports",
            "--add-opens",
            "--add-reads",
            "--patch-module",
            "--enable-native-access",
            "--source");
    private static final Set<String> NAME_THE_PROGRAM = Set.of("-jar", "-m", "--module");

    /** A JVM option; {@code --name=value} is split too. */
    record Option(String name, @Nullable String value) {
        List<String> words() {
            return value == null ? List.of(name) : List.of(name, value);
        }
    }

    /** Paths in the words are relative to the directory. */
    public static Program of(List<String> words, Path directory) {
        if (words.isEmpty()) {
            throw new InputException("name a program after --, such as: -- -jar app.jar");
        }
        if (words.get(0).matches("(.*/)?java")) {
            throw new InputException(
                    "leave out '" + words.get(0) + "': give only its arguments, and name JDKs with --jdk");
        }
        return new Program(List.copyOf(words), directory, findSource(words, directory));
    }

    private static @Nullable SourceLaunch findSource(List<String> words, Path directory) {
        Deque<String> rest = new ArrayDeque<>(words);
        List<Option> options = new ArrayList<>();
        int fromFile = 0;
        while (!rest.isEmpty()) {
            String word = rest.remove();
            String name = word.startsWith("--") ? word.split("=", 2)[0] : word;
            boolean mayBeFile = fromFile-- <= 0;
            if (mayBeFile && word.startsWith("@")) {
                List<String> held = argumentFile(directory, word.substring(1));
                for (int i = held.size() - 1; i >= 0; i--) {
                    rest.push(held.get(i));
                }
                fromFile = held.size();
            } else if (NAME_THE_PROGRAM.contains(name)) {
                return null;
            } else if (!word.startsWith("-")) {
                return word.endsWith(".java") ? new SourceLaunch(options, word, List.copyOf(rest)) : null;
            } else if (!TAKE_A_VALUE.contains(name)) {
                options.add(new Option(word, null));
            } else if (name.equals(word)) {
                options.add(new Option(name, rest.poll()));
                fromFile--;
            } else {
                options.add(new Option(name, word.substring(name.length() + 1)));
            }
        }
        return null;
    }

    /** Empty if it cannot be read: the JVM will say why. */
    private static List<String> argumentFile(Path directory, String name) {
        List<String> words = new ArrayList<>();
        try {
            Path file = directory.resolve(name);
            if (!Files.isRegularFile(file)) {
                return words;
            }
            try (Reader reader = Files.newBufferedReader(file)) {
                StreamTokenizer tokens = new StreamTokenizer(reader);
                tokens.resetSyntax();
                tokens.wordChars(' ' + 1, 255);
                tokens.whitespaceChars(0, ' ');
                tokens.commentChar('#');
                tokens.quoteChar('"');
                tokens.quoteChar('\'');
                while (tokens.nextToken() != StreamTokenizer.TT_EOF) {
                    // A quoted value belongs to the word in front of it, as in -Dname="a b".
                    boolean joins = tokens.ttype != StreamTokenizer.TT_WORD
                            && !words.isEmpty()
                            && words.get(words.size() - 1).endsWith("=");
                    words.add(joins ? words.remove(words.size() - 1) + tokens.sval : tokens.sval);
                }
            }
            return words;
        } catch (IOException | InvalidPathException e) {
            return List.of();
        }
    }
}
