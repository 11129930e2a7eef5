package dev.exeunt.clauses;

import static dev.exeunt.clauses.Source.RUNTIME_HALT;

public final class HaltClauses {
    @Clause(
            source = RUNTIME_HALT,
            text = "From any thread and with any status, halt ends the JVM with that status and starts no hook.")
    public static final String HALT_SKIPS_HOOKS = "halt-skips-hooks";

    @Clause(
            source = RUNTIME_HALT,
            text = "During shutdown halt ends the JVM without waiting for hooks, and its status replaces the"
                    + " earlier one.")
    public static final String HALT_CUTS_SHUTDOWN_SHORT = "halt-cuts-shutdown-short";

    private HaltClauses() {}
}
