package dev.exeunt.harness.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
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

    static List<ProcessHandle> withDescendants(ProcessHandle root) {
        return Stream.concat(Stream.of(root), root.descendants()).toList();
    }

    /** The nearest {@code java} or process that has loaded a JVM, or else the child itself. */
    ProcessHandle jvm() {
        return findJvm().orElse(root);
    }

    Optional<ProcessHandle> findJvm() {
        if (jvm == null) {
            jvm = isJava(root) ? root : search().orElse(null);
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

    private Optional<ProcessHandle> search() {
        List<ProcessHandle> all = withDescendants(root);
        return all.stream()
                .filter(ProcessTree::isJava)
                .findFirst()
                .or(() -> all.stream().filter(ProcessTree::hasLoadedJvm).findFirst());
    }

    /** Under an emulator the program's name is the emulator's. Only Linux shows what it has loaded. */
    private static boolean hasLoadedJvm(ProcessHandle process) {
        try {
            return Files.readString(Path.of("/proc", Long.toString(process.pid()), "maps"), ISO_8859_1)
                    .contains("/libjvm.so");
        } catch (IOException e) {
            return false;
        }
    }

    private static boolean isJava(ProcessHandle process) {
        String command = process.info().command().orElse("");
        return command.endsWith("/java") || command.endsWith("\\java.exe");
    }
}
