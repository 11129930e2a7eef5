package dev.exeunt.harness.process;

import dev.exeunt.harness.CannotJudge;
import dev.exeunt.harness.Signal;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.zeroturnaround.exec.ProcessExecutor;
import org.zeroturnaround.exec.ProcessResult;

/** What this machine offers for starting and signalling children, probed once. */
public final class Host {
    public static final boolean POSIX = File.separatorChar == '/';

    private static final List<String> OPTION_VARIABLES = List.of(
            "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS", "OPENJ9_JAVA_OPTIONS", "IBM_JAVA_OPTIONS");

    /** HotSpot keeps a file here for each live JVM, whatever the temporary folder is. */
    static final Path PERF_DATA = Path.of(
            System.getProperty("os.name").equals("Linux") ? "/tmp" : System.getProperty("java.io.tmpdir"),
            "hsperfdata_" + System.getProperty("user.name"));

    static final String SHELL = "/bin/sh";

    private static final String SURVEY = """
            [ "$(ulimit -c)" = 0 ] && echo no-cores
            command -v setsid >/dev/null && echo setsid
            env --default-signal /bin/sh -c : 2>/dev/null && echo default-signal
            """;

    private static final Set<String> FEATURES = POSIX ? survey() : Set.of();
    private static final boolean PASSES_ON_DEFAULTS =
            SignalMasks.ofThisThread().map(SignalMasks::passesOnDefaults).orElse(false);
    private static final Map<Signal, Boolean> DELIVERABLE = new ConcurrentHashMap<>();

    private Host() {}

    /** The variables through which options would reach a child unseen, if they were not cleared. */
    public static List<String> optionVariablesInUse() {
        return OPTION_VARIABLES.stream()
                .filter(name -> System.getenv(name) != null)
                .toList();
    }

    /** Why a child here would not get this signal, if it would not. */
    public static Optional<String> obstacleTo(Signal signal) {
        if (!POSIX) {
            return Optional.of("needs POSIX signals");
        }
        boolean endsAShell =
                !EnumSet.of(Signal.STOP, Signal.CONT, Signal.CHLD, Signal.WINCH).contains(signal);
        if (FEATURES.contains("default-signal")
                || !endsAShell
                || DELIVERABLE.computeIfAbsent(signal, Host::endsShell)) {
            return Optional.empty();
        }
        return Optional.of(
                "children inherit " + signal + " as ignored or blocked, and there is no GNU env to reset it");
    }

    /** The first program of this name on the PATH. */
    public static Optional<Path> find(String program) {
        return findAll(program, System.getenv().getOrDefault("PATH", "")).findFirst();
    }

    public static Stream<Path> findAll(String program, String searchPath) {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(searchPath)
                .map(folder -> new File(folder, POSIX ? program : program + ".exe"))
                .filter(file -> file.isFile() && file.canExecute())
                .map(File::toPath);
    }

    /**
     * Gives the command default signal handling, no core dump, and a session of its own, which keeps a terminal's Ctrl+C
     * away from it and lets its whole process group be ended. Each stage replaces itself with the next, and costs
     * a fiftieth of a JVM, so one that has nothing to do is left out.
     */
    static List<String> isolate(List<String> command, boolean needsQuit) {
        List<String> line = new ArrayList<>();
        if (FEATURES.contains("default-signal") && (needsQuit || !PASSES_ON_DEFAULTS)) {
            line.addAll(List.of("env", "--default-signal"));
        }
        // env would take a program with "=" in its path for a variable, so one of these two always follows it.
        if (FEATURES.contains("setsid")) {
            line.add("setsid");
        }
        if (POSIX && !(FEATURES.contains("no-cores") && FEATURES.contains("setsid"))) {
            line.addAll(List.of(SHELL, "-c", "ulimit -c 0; exec \"$@\"", "sh"));
        }
        line.addAll(command);
        return line;
    }

    static void send(Signal signal, ProcessHandle process) {
        switch (signal) {
            // The handle's methods, unlike those of Process, leave the pipes open.
            case TERM -> process.destroy();
            case KILL -> process.destroyForcibly();
            default -> {
                if (process.isAlive()) {
                    execute(new ProcessExecutor(SHELL, "-c", "kill -s " + signal + " " + process.pid()));
                }
            }
        }
    }

    private static Set<String> survey() {
        ProcessResult result = execute(new ProcessExecutor(SHELL, "-c", SURVEY).readOutput(true));
        return result.outputUTF8().lines().collect(Collectors.toSet());
    }

    private static boolean endsShell(Signal signal) {
        List<String> suicide = isolate(List.of(SHELL, "-c", "kill -s " + signal + " $$; exit 0"), true);
        return execute(new ProcessExecutor(suicide)).getExitValue() != 0;
    }

    private static ProcessResult execute(ProcessExecutor executor) {
        try {
            return executor.exitValueAny().execute();
        } catch (IOException | TimeoutException e) {
            throw new CannotJudge("cannot run " + SHELL, e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        }
    }
}
