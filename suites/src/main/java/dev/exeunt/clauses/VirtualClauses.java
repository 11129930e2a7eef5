package dev.exeunt.clauses;

import static dev.exeunt.clauses.Source.ADD_HOOK;
import static dev.exeunt.clauses.Source.RUNTIME_EXIT;
import static dev.exeunt.clauses.Source.THREAD;

public final class VirtualClauses {
    @Clause(
            source = ADD_HOOK,
            text = "Any unstarted thread can be a hook. A virtual one is started and awaited like the others.")
    public static final String VIRTUAL_HOOKS_WORK = "virtual-hooks-work";

    @Clause(
            source = RUNTIME_EXIT,
            text =
                    "An exit from a virtual thread starts the hooks, virtual or not, and the JVM ends when they are done.")
    public static final String VIRTUAL_CALLER_EXITS = "virtual-caller-exits";

    @Clause(source = THREAD, text = "Virtual threads are daemons: they do not keep the JVM alive.")
    public static final String VIRTUAL_THREADS_ARE_DAEMONS = "virtual-threads-are-daemons";

    private VirtualClauses() {}
}
