package dev.exeunt.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.exeunt.checks.jni.Library;
import dev.exeunt.fixtures.Protocol;
import dev.exeunt.harness.Transcript;
import dev.exeunt.reports.model.Evidence;
import dev.exeunt.reports.model.Result;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The source text of fixtures, which the jar carries beside their classes. */
public final class FixtureSources {
    private static final String BASE = Protocol.class.getPackageName() + ".";

    private FixtureSources() {}

    /** Such as {@code exit/ExitWithOneHook.java}. */
    public static String nameOf(Class<?> fixture) {
        return fixture.getNestHost()
                        .getName()
                        .replace(BASE, "")
                        .replaceFirst("\\$.*", "")
                        .replace('.', '/') + ".java";
    }

    /** Those that a check uses: its main classes, and then its C fixtures. */
    public static List<String> namesIn(Transcript transcript) {
        return Stream.concat(
                        transcript.programs().stream().map(FixtureSources::nameOf),
                        transcript.runs().stream().flatMap(run -> Library.sourcesIn(run.arguments()).stream()))
                .distinct()
                .toList();
    }

    /** Of a Java file, from the first line after the imports. */
    public static String text(String name) {
        try (InputStream in = Objects.requireNonNull(Protocol.class.getResourceAsStream(name), name)) {
            String source = new String(in.readAllBytes(), UTF_8);
            return name.endsWith(".java")
                    ? source.substring(source.indexOf("\n\n", Math.max(0, source.lastIndexOf("\nimport "))) + 2)
                    : source;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Of every fixture that these results ran. */
    public static Map<String, String> of(List<Result> results) {
        Map<String, String> sources = new TreeMap<>();
        results.stream()
                .flatMap(result -> result.runs().stream())
                .map(Evidence::fixture)
                .filter(Objects::nonNull)
                .forEach(name -> sources.computeIfAbsent(name, FixtureSources::text));
        return sources;
    }
}
