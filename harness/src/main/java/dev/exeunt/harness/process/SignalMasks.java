package dev.exeunt.harness.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;

/** Which of the 31 standard signals a process blocks, ignores and catches, a bit for each. Only Linux shows them. */
public record SignalMasks(int blocked, int ignored, int caught) {
    private static final int QUIT = 1 << 2;
    private static final Pattern MASKS =
            Pattern.compile("\nSigBlk:\t(\\p{XDigit}+)\nSigIgn:\t(\\p{XDigit}+)\nSigCgt:\t(\\p{XDigit}+)");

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
        try {
            return MASKS.matcher(Files.readString(status, ISO_8859_1))
                    .results()
                    .findFirst()
                    .map(found -> new SignalMasks(mask(found.group(1)), mask(found.group(2)), mask(found.group(3))));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private static int mask(String hex) {
        return new BigInteger(hex, 16).intValue() & Integer.MAX_VALUE;
    }
}
