package dev.exeunt.clauses;

import static dev.exeunt.clauses.Source.ADD_HOOK;
import static dev.exeunt.clauses.Source.OPENJDK;
import static dev.exeunt.clauses.Source.REMOVE_HOOK;
import static dev.exeunt.clauses.Source.RUNTIME;

public final class RegistrationClauses {
    @Clause(
            source = ADD_HOOK,
            text = "Every hook that is registered when shutdown begins is started, whoever registered it and"
                    + " however many there are.")
    public static final String REGISTERED_HOOKS_RUN = "registered-hooks-run";

    @Clause(source = ADD_HOOK, text = "A hook stays an unstarted thread until shutdown begins.")
    public static final String HOOK_WAITS_FOR_SHUTDOWN = "hook-waits-for-shutdown";

    @Clause(
            source = REMOVE_HOOK,
            text = "Removing a hook takes that hook, and no other, off the register. It may be registered again.")
    public static final String REMOVED_HOOK_NEVER_RUNS = "removed-hook-never-runs";

    @Clause(source = REMOVE_HOOK, text = "Removing returns true if the hook was registered, and false if it was not.")
    public static final String REMOVE_TELLS_THE_TRUTH = "remove-tells-the-truth";

    @Clause(source = ADD_HOOK, text = "Registering a hook that is already registered throws IllegalArgumentException.")
    public static final String DUPLICATE_REFUSED = "duplicate-refused";

    @Clause(source = ADD_HOOK, text = "Registering a thread that is running throws IllegalArgumentException.")
    public static final String RUNNING_REFUSED = "running-refused";

    @Clause(
            source = ADD_HOOK,
            text = "A thread that has already run is refused with IllegalArgumentException, if the JVM can tell.")
    public static final String FINISHED_MAY_BE_REFUSED = "finished-may-be-refused";

    @Clause(source = OPENJDK, text = "Registering or removing null throws NullPointerException.")
    public static final String NULL_REFUSED = "null-refused";

    @Clause(
            source = RUNTIME,
            since = 20,
            text = "Hooks are compared by identity: their equals and hashCode play no part.")
    public static final String HOOKS_HAVE_IDENTITY = "hooks-have-identity";

    @Clause(
            source = ADD_HOOK,
            text = "Once shutdown has begun, both registering and removing throw IllegalStateException and"
                    + " change nothing.")
    public static final String CLOSED_DURING_SHUTDOWN = "closed-during-shutdown";

    @Clause(
            source = OPENJDK,
            text = "During shutdown IllegalStateException comes before any complaint about the argument.")
    public static final String LATENESS_COMES_FIRST = "lateness-comes-first";

    private RegistrationClauses() {}
}
