package dev.exeunt.harness.process;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A child and its descendants. The child may be the JVM, or a wrapper script that runs it. */
final class ProcessTree {
    private final ProcessHandle root;
    private final Set<Long> seen = ConcurrentHashMap.newKeySet();
    private @Nullable ProcessHandle jvm;

    ProcessTree(ProcessHandle root) {
        this.root = root;
        seen.add(root.pid());
    }

    /** The nearest {@code java}, or else the child itself. */
    ProcessHandle jvm() {
        return findJvm().orElse(root);
    }

    Optional<ProcessHandle> findJvm() {
        if (jvm == null) {
            jvm = isJava(root)
                    ? root
                    : root.descendants().filter(ProcessTree::isJava).findFirst().orElse(null);
        }
        Optional<ProcessHandle> found = Optional.ofNullable(jvm);
        found.ifPresent(process -> seen.add(process.pid()));
        return found;
    }

    void kill() {
        if (root.isAlive()) {
            List<ProcessHandle> descendants = root.descendants().toList();
            root.destroyForcibly();
            descendants.forEach(process -> {
                seen.add(process.pid());
                process.destroyForcibly();
            });
        }
    }

    /** Removes the files that a killed HotSpot leaves, and says whether there were any. */
    boolean removePerfData() {
        boolean found = false;
        for (long pid : seen) {
            found |= Host.PERF_DATA.resolve(Long.toString(pid)).toFile().delete();
        }
        return found;
    }

    private static boolean isJava(ProcessHandle process) {
        String command = process.info().command().orElse("");
        return command.endsWith("/java") || command.endsWith("\\java.exe");
    }
}
