package dev.exeunt.clauses;

import static dev.exeunt.clauses.Source.ADD_HOOK;
import static dev.exeunt.clauses.Source.JAVA_MANUAL;
import static dev.exeunt.clauses.Source.JLS_EXIT;
import static dev.exeunt.clauses.Source.OPENJDK;

public final class LauncherClauses {
    @Clause(source = JAVA_MANUAL, text = "Wrong arguments, or a serious error, end the launcher with a status above 0.")
    public static final String LAUNCH_FAILURE_STATUS = "launch-failure-status";

    @Clause(
            source = JLS_EXIT,
            text =
                    "When the main class's initializer throws, only that thread ends. The JVM waits for the others, and then runs its hooks.")
    public static final String INITIALIZER_ENDS_ONE_THREAD = "initializer-ends-one-thread";

    @Clause(source = OPENJDK, text = "The launcher prints what the main class's initializer threw. 22.0.1 does not.")
    public static final String INITIALIZER_IS_REPORTED = "initializer-is-reported";

    @Clause(
            source = OPENJDK,
            text =
                    "When the constructor for an instance main method throws, hooks run and the status is 1. 22.0.1 calls the constructor a second time.")
    public static final String CONSTRUCTOR_FAILS_ONCE = "constructor-fails-once";

    @Clause(
            source = ADD_HOOK,
            text =
                    "Hooks run however the program was launched: from a class, a jar, a source file or an instance main method.")
    public static final String ANY_LAUNCH_MODE = "any-launch-mode";

    @Clause(
            source = JAVA_MANUAL,
            since = 17,
            text = "A source file that has errors gets messages on standard error, and a status other than 0.")
    public static final String SOURCE_ERRORS = "source-errors";

    private LauncherClauses() {}
}
