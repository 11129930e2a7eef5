package dev.exeunt.clauses;

import static dev.exeunt.clauses.Source.JAVA_MANUAL;
import static dev.exeunt.clauses.Source.OPENJDK;

public final class ProcessClauses {
    @Clause(source = OPENJDK, text = "As PID 1 the JVM shuts down as it does elsewhere, with the same status.")
    public static final String PID_ONE_IS_ORDINARY = "pid-one-is-ordinary";

    @Clause(
            source = OPENJDK,
            text = "As PID 1 with -Xrs the JVM ignores TERM, because Linux gives that process no default action.")
    public static final String PID_ONE_NEEDS_HANDLERS = "pid-one-needs-handlers";

    @Clause(
            source = OPENJDK,
            text =
                    "STOP only suspends the JVM. After CONT a pending TERM starts shutdown, and a shutdown under way goes on.")
    public static final String STOP_ONLY_SUSPENDS = "stop-only-suspends";

    @Clause(source = OPENJDK, text = "USR1, ALRM and ABRT kill the JVM without hooks.")
    public static final String OTHER_SIGNALS_KILL = "other-signals-kill";

    @Clause(source = OPENJDK, text = "The JVM ignores PIPE.")
    public static final String PIPE_IS_IGNORED = "pipe-is-ignored";

    @Clause(source = OPENJDK, text = "A SEGV from outside crashes the JVM, with an error file and no hooks.")
    public static final String SEGV_CRASHES = "segv-crashes";

    @Clause(
            source = OPENJDK,
            text =
                    "USR2, which HotSpot uses itself, crashes the JVM through 17.0.18. In 17.0.21, and from 20, the JVM carries on.")
    public static final String STRAY_USR2 = "stray-usr2";

    @Clause(
            source = OPENJDK,
            text =
                    "From 9 a program may handle USR1, and shut down from the handler. On 8 the JVM keeps that signal to itself.")
    public static final String USR1_CAN_BE_HANDLED = "usr1-can-be-handled";

    @Clause(
            source = OPENJDK,
            text =
                    "When standard output is closed or has no reader, a hook can still print, in vain, and shutdown goes on.")
    public static final String LOST_OUTPUT_IS_HARMLESS = "lost-output-is-harmless";

    @Clause(source = OPENJDK, text = "The JVM neither waits for its child processes nor ends them.")
    public static final String CHILDREN_LIVE_ON = "children-live-on";

    @Clause(source = OPENJDK, text = "A hook can start a process, end one, and wait for it.")
    public static final String HOOKS_MANAGE_CHILDREN = "hooks-manage-children";

    @Clause(
            source = JAVA_MANUAL,
            text =
                    "On Windows, the console events for Ctrl+C, close, logoff and shutdown start the hooks, unless -Xrs is given.",
            untestable = "It needs a Windows console to send the events from, and two of them end the user's session.")
    public static final String CONSOLE_EVENTS = "console-events";

    @Clause(
            source = JAVA_MANUAL,
            text =
                    "With ShowMessageBoxOnError, a JVM that meets an irrecoverable error stays, so that a debugger can be attached.",
            untestable = "It is a dialogue with a person, and its form depends on the platform.")
    public static final String MESSAGE_BOX = "message-box";

    private ProcessClauses() {}
}
