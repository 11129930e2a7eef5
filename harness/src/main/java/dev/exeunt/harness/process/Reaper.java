package dev.exeunt.harness.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.IOUtils;

/**
 * A shell that outlives this JVM by a moment. It ends the process group of each child that is done, and when its input
 * closes, even because this JVM was killed, it ends the children that are left and removes the scratch folder.
 */
final class Reaper {
    private static final String SCRIPT = """
            trap '' HUP INT QUIT TERM
            alive=' '
            while read -r news pid; do
              case $news in
                +) alive="$alive$pid " ;;
                -) kill -s KILL -- "-$pid"; alive="${alive%% "$pid" *} ${alive#* "$pid" }" ;;
              esac
            done
            for pid in $alive; do kill -s KILL -- "-$pid" || kill -s KILL "$pid"; rm -f "$2/$pid"; done
            rm -rf "$1" || { sleep 1; rm -rf "$1"; }
            """;

    private final Writer input;

    Reaper(Path scratch) throws IOException {
        input = Host.POSIX ? start(scratch).outputWriter(UTF_8) : Writer.nullWriter();
    }

    void watch(long pid) {
        tell("+ " + pid);
    }

    /** Only for a child that is watched, and only once. */
    void reap(long pid) {
        tell("- " + pid);
    }

    synchronized void close() {
        IOUtils.closeQuietly(input);
    }

    private synchronized void tell(String line) {
        try {
            input.append(line).append('\n').flush();
        } catch (IOException e) {
            // Someone ended the reaper. It is only a backstop: each child is also ended from this JVM.
        }
    }

    private static Process start(Path scratch) throws IOException {
        List<String> command =
                List.of(Host.SHELL, "-c", SCRIPT, "exeunt-reaper", scratch.toString(), Host.PERF_DATA.toString());
        return new ProcessBuilder(Host.isolate(command, false))
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
    }
}
