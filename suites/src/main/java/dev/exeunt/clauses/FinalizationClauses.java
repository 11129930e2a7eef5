package dev.exeunt.clauses;

import static dev.exeunt.clauses.Source.FINALIZERS_ON_EXIT;
import static dev.exeunt.clauses.Source.OPENJDK;
import static dev.exeunt.clauses.Source.RUNTIME_EXIT;

public final class FinalizationClauses {
    @Clause(
            source = FINALIZERS_ON_EXIT,
            text = "Unless asked to, the JVM does not run the finalizers of live objects on its way out.")
    public static final String NO_FINALIZERS_BY_DEFAULT = "no-finalizers-by-default";

    @Clause(source = OPENJDK, text = "Shutdown forces no collection: it runs no cleaner and enqueues no reference.")
    public static final String NO_CLEANING_AT_EXIT = "no-cleaning-at-exit";

    @Clause(source = OPENJDK, text = "While hooks run, finalizers still run and references are still enqueued.")
    public static final String REFERENCES_WORK_IN_HOOKS = "references-work-in-hooks";

    @Clause(
            source = OPENJDK,
            text = "Where runFinalizersOnExit works, finalizers run after the hooks, on a natural end or exit(0)"
                    + " only.")
    public static final String FINALIZERS_ON_REQUEST = "finalizers-on-request";

    @Clause(
            source = FINALIZERS_ON_EXIT,
            text = "While finalizers run on exit, an exit with a status other than 0 halts the JVM with that"
                    + " status.")
    public static final String EXIT_IN_FINALIZER_PHASE = "exit-in-finalizer-phase";

    @Clause(
            source = RUNTIME_EXIT,
            text = "An exit from a finalizer works as from any thread, and a stuck finalizer does not hold the"
                    + " JVM.")
    public static final String FINALIZER_IS_A_THREAD = "finalizer-is-a-thread";

    private FinalizationClauses() {}
}
