package dev.exeunt.observe;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.exeunt.harness.process.BoundedOutput;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.apache.commons.io.output.WriterOutputStream;
import org.jspecify.annotations.Nullable;

/** A program's two streams, followed as they come and kept in bounded memory. */
final class Output {
    private static final int KEPT = 16 * 1024;

    /** A line without a newline is tried only after this long, since its rest may be on the way. */
    private static final long PAUSE_NANOS = 200_000_000;

    private static final class Stream {
        final BoundedOutput kept = new BoundedOutput(KEPT);
        final @Nullable ReadyLine ready;
        final Lines lines;
        volatile long characters;

        @SuppressWarnings("NonAtomicVolatileUpdate") // one thread writes
        Stream(@Nullable Pattern wanted, UnaryOperator<String> sieve) {
            ReadyLine search = wanted == null ? null : new ReadyLine(wanted);
            ready = search;
            lines = new Lines(line -> {
                String own = sieve.apply(line);
                byte[] bytes = own.getBytes(UTF_8);
                kept.write(bytes, 0, bytes.length);
                characters += own.length();
                if (search != null && !own.isEmpty()) {
                    search.take(own);
                }
            });
        }

        boolean hasReadyLine() {
            if (ready != null
                    && lines.pendingNanos() > PAUSE_NANOS
                    && !lines.pending().isEmpty()) {
                ready.offer(lines.pending());
            }
            return ready != null && ready.isFound();
        }

        String text() {
            return kept.text() + lines.pending();
        }
    }

    private final DumpFilter dumps = new DumpFilter();
    private final Stream stdout;
    private final Stream stderr;
    private final List<Stream> untapped = new ArrayList<>();

    Output(@Nullable Pattern readyLine) {
        stdout = new Stream(readyLine, dumps::sift);
        stderr = new Stream(readyLine, UnaryOperator.identity());
        untapped.addAll(List.of(stdout, stderr));
    }

    /** The first is for standard output, the second for standard error. */
    OutputStream nextTap() {
        try {
            return WriterOutputStream.builder()
                    .setWriter(untapped.remove(0).lines)
                    .setCharset(UTF_8)
                    .setWriteImmediately(true)
                    .get();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    boolean hasReadyLine() {
        return stdout.hasReadyLine() || stderr.hasReadyLine();
    }

    /** Changes whenever the program prints. */
    long progress() {
        return stdout.characters
                + stderr.characters
                + stdout.lines.pending().length()
                + stderr.lines.pending().length();
    }

    DumpFilter dumps() {
        return dumps;
    }

    String stdout() {
        return stdout.text();
    }

    String stderr() {
        return stderr.text();
    }
}
