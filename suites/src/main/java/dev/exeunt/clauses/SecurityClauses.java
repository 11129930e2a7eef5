package dev.exeunt.clauses;

import static dev.exeunt.clauses.Source.ADD_HOOK;
import static dev.exeunt.clauses.Source.CHECK_EXIT;
import static dev.exeunt.clauses.Source.OPENJDK;
import static dev.exeunt.clauses.Source.RUNTIME_EXIT;
import static dev.exeunt.clauses.Source.RUNTIME_HALT;

/** Their source is the API of 17. From 24 there is no security manager, and the checks are skipped. */
public final class SecurityClauses {
    @Clause(
            source = CHECK_EXIT,
            text =
                    "exit and halt first pass their status to checkExit, which asks for the permission exitVM with that status.")
    public static final String EXIT_ASKS_FIRST = "exit-asks-first";

    @Clause(
            source = RUNTIME_EXIT,
            text = "An exit that the security manager denies throws SecurityException, and shutdown does not begin.")
    public static final String EXIT_CAN_BE_DENIED = "exit-can-be-denied";

    @Clause(
            source = RUNTIME_HALT,
            text = "A halt that the security manager denies throws SecurityException, and the JVM goes on.")
    public static final String HALT_CAN_BE_DENIED = "halt-can-be-denied";

    @Clause(
            source = ADD_HOOK,
            text = "Without the permission shutdownHooks, registering or removing a hook throws SecurityException.")
    public static final String HOOKS_CAN_BE_DENIED = "hooks-can-be-denied";

    @Clause(
            source = OPENJDK,
            text = "A natural end and a signal shut the JVM down without asking the security manager.")
    public static final String ONLY_CALLS_ARE_GUARDED = "only-calls-are-guarded";

    private SecurityClauses() {}
}
