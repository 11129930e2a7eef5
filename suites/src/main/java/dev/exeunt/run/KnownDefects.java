package dev.exeunt.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.exeunt.reports.baseline.Baseline;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/** The built-in baseline. */
public final class KnownDefects {
    private static final String FILE = "known-defects.yaml";

    private KnownDefects() {}

    public static Baseline baseline() {
        try (InputStream in = Objects.requireNonNull(KnownDefects.class.getResourceAsStream(FILE))) {
            return Baseline.parse("the built-in baseline", new String(in.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
