package dev.exeunt.clauses;

import static dev.exeunt.clauses.Source.RUNTIME;

public final class DrainingClauses {
    @Clause(
            source = RUNTIME,
            since = 20,
            text =
                    "Whatever began shutdown, a server's threads keep running for as long as a hook waits for them, so requests in flight can be answered.")
    public static final String HOOK_CAN_DRAIN = "hook-can-drain";

    private DrainingClauses() {}
}
