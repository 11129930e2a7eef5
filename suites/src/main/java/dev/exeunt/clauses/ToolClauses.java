package dev.exeunt.clauses;

import static dev.exeunt.clauses.Source.ADD_HOOK;
import static dev.exeunt.clauses.Source.INSTRUMENT;
import static dev.exeunt.clauses.Source.JAVA_MANUAL;
import static dev.exeunt.clauses.Source.OPENJDK;

public final class ToolClauses {
    @Clause(source = ADD_HOOK, text = "A hook that a Java agent registers is a hook like any other.")
    public static final String AGENT_HOOKS_RUN = "agent-hooks-run";

    @Clause(source = OPENJDK, text = "A Java agent's hooks run even when the main class is missing.")
    public static final String AGENT_HOOKS_WITHOUT_MAIN = "agent-hooks-without-main";

    @Clause(source = INSTRUMENT, text = "If premain throws, the JVM aborts before main is called.")
    public static final String PREMAIN_FAILURE_ABORTS = "premain-failure-aborts";

    @Clause(source = JAVA_MANUAL, text = "With dumponexit, the flight recording is written when the JVM shuts down.")
    public static final String RECORDING_IS_DUMPED = "recording-is-dumped";

    @Clause(source = OPENJDK, text = "The flight recording is dumped by a hook, so halt leaves its file empty.")
    public static final String HALT_LOSES_RECORDING = "halt-loses-recording";

    @Clause(
            source = JAVA_MANUAL,
            since = 17,
            text = "ArchiveClassesAtExit writes a class archive when the program ends.")
    public static final String ARCHIVE_AT_EXIT = "archive-at-exit";

    @Clause(
            source = JAVA_MANUAL,
            since = 19,
            text = "With AutoCreateSharedArchive, a class archive that is missing is made when the JVM exits.")
    public static final String ARCHIVE_MADE_IF_MISSING = "archive-made-if-missing";

    @Clause(
            source = JAVA_MANUAL,
            text = "PrintNMTStatistics prints the native memory tracker's figures when the JVM exits.")
    public static final String NATIVE_MEMORY_PRINTED = "native-memory-printed";

    @Clause(
            source = OPENJDK,
            text =
                    "When the class archive cannot be written, hooks still run, but the program's status is replaced by 1.")
    public static final String ARCHIVE_FAILURE = "archive-failure";

    @Clause(source = OPENJDK, text = "The perf-data file is removed at a natural end, and by exit, halt and TERM.")
    public static final String PERF_DATA_REMOVED = "perf-data-removed";

    @Clause(
            source = OPENJDK,
            text = "The perf-data file stays after KILL, after TERM under -Xrs, and after ExitOnOutOfMemoryError.")
    public static final String PERF_DATA_LEFT = "perf-data-left";

    @Clause(source = JAVA_MANUAL, text = "PerfDataSaveToFile saves the counters to a file when the program exits.")
    public static final String PERF_DATA_SAVED = "perf-data-saved";

    @Clause(
            source = OPENJDK,
            text = "From 21 the logger java.lang.Runtime reports exit and signals, but neither halt nor a natural end.")
    public static final String EXIT_IS_LOGGED = "exit-is-logged";

    @Clause(
            source = OPENJDK,
            text = "Exit is logged before shutdown begins, so a log handler that blocks holds up every hook.")
    public static final String LOGGING_COMES_FIRST = "logging-comes-first";

    @Clause(
            source = OPENJDK,
            text =
                    "java.util.logging closes and drops its handlers in a hook of its own, so what other hooks log may be lost.")
    public static final String LOGGING_SHUTS_DOWN = "logging-shuts-down";

    @Clause(source = OPENJDK, text = "The console can be used for the first time in a hook.")
    public static final String CONSOLE_IN_HOOK = "console-in-hook";

    private ToolClauses() {}
}
