package dev.exeunt.harness.process;

import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/**
 * What a child is started with.
 *
 * @param taps each of the child's two streams is also copied to a new stream from each of these
 * @param needsQuit whether QUIT must arrive even if the child does not unblock it, as a JVM that handles it does
 * @param timingMatters whether the harness must react to the child within a millisecond or two
 */
public record Command(
        List<String> words,
        Path directory,
        Limits limits,
        List<Supplier<OutputStream>> taps,
        boolean needsQuit,
        boolean timingMatters) {
    public Command(List<String> words, Path directory, Limits limits) {
        this(words, directory, limits, List.of(), false, true);
    }
}
