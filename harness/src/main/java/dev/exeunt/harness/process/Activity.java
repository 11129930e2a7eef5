package dev.exeunt.harness.process;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;

/** Tells a process that waits from one that works, or would work if it got a core. */
final class Activity {
    /** Only Linux shows the state of another process's threads. */
    static final boolean VISIBLE = new File("/proc/self/task").isDirectory();

    private Activity() {}

    /** Whether any thread is running, queued for a core, or held up by a disk. False where that is not visible. */
    static boolean isRunnable(ProcessHandle process) {
        String tasks = "/proc/" + process.pid() + "/task/";
        String[] threads = new File(tasks).list();
        return threads != null
                && Arrays.stream(threads)
                        .map(thread -> state(tasks + thread))
                        .anyMatch(state -> state == 'R' || state == 'D');
    }

    static boolean isStopped(ProcessHandle process) {
        return state("/proc/" + process.pid()) == 'T';
    }

    static long cpuNanos(ProcessHandle process) {
        return process.info().totalCpuDuration().orElse(Duration.ZERO).toNanos();
    }

    private static char state(String folder) {
        byte[] start = new byte[64];
        try (InputStream in = new FileInputStream(folder + "/stat")) {
            String stat = new String(start, 0, Math.max(0, in.read(start)), StandardCharsets.ISO_8859_1);
            int nameEnd = stat.lastIndexOf(") ");
            return nameEnd < 0 ? 'X' : stat.charAt(nameEnd + 2);
        } catch (IOException ended) {
            return 'X';
        }
    }
}
