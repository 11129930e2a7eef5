package dev.exeunt.harness.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Which of the 31 standard signals a process blocks, ignores and catches, a bit for each. Only Linux shows them. */
public record SignalMasks(int blocked, int ignored, int caught) {
    private static final int QUIT = 1 << 2;

    public static Optional<SignalMasks> of(ProcessHandle process) {
        return read(Path.of("/proc", Long.toString(process.pid()), "status"));
    }

    /** A child inherits from the thread that starts it. */
    static Optional<SignalMasks> ofThisThread() {
        return read(Path.of("/proc/thread-self/status"));
    }

    public boolean catchesQuit() {
        return (caught & QUIT) != 0;
    }

    /** Whether a child would start with every signal as usual, but for QUIT, which a JVM's threads block. */
    boolean passesOnDefaults() {
        return (blocked & ~QUIT) == 0 && ignored == 0;
    }

    private static Optional<SignalMasks> read(Path status) {
        try (Stream<String> lines = Files.lines(status, ISO_8859_1)) {
            Map<String, Integer> masks = lines.filter(line -> line.matches("Sig(Blk|Ign|Cgt):\\s*\\p{XDigit}+"))
                    .collect(Collectors.toMap(
                            line -> line.substring(0, 6),
                            line -> new BigInteger(line.substring(7).strip(), 16).intValue() & Integer.MAX_VALUE));
            return Optional.of(masks)
                    .filter(found -> found.size() == 3)
                    .map(found -> new SignalMasks(found.get("SigBlk"), found.get("SigIgn"), found.get("SigCgt")));
        } catch (IOException | UncheckedIOException e) {
            return Optional.empty();
        }
    }
}
