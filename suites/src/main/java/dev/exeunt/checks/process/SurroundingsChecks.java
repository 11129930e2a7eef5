package dev.exeunt.checks.process;

import static dev.exeunt.clauses.ExitClauses.EXIT_AWAITS_NO_THREAD;
import static dev.exeunt.clauses.HookClauses.HOOKS_ARE_AWAITED;
import static dev.exeunt.clauses.ProcessClauses.CHILDREN_LIVE_ON;
import static dev.exeunt.clauses.ProcessClauses.HOOKS_MANAGE_CHILDREN;
import static dev.exeunt.clauses.ProcessClauses.LOST_OUTPUT_IS_HARMLESS;
import static dev.exeunt.fixtures.Trigger.EXIT;
import static dev.exeunt.fixtures.Trigger.RETURN;
import static dev.exeunt.fixtures.Trigger.TERM;
import static dev.exeunt.harness.RunAssert.assertThat;

import dev.exeunt.checks.Check;
import dev.exeunt.fixtures.Trigger;
import dev.exeunt.fixtures.process.ChildRemains;
import dev.exeunt.fixtures.process.HookEndsChild;
import dev.exeunt.fixtures.process.HookPrints;
import dev.exeunt.fixtures.process.HookStartsChild;
import dev.exeunt.fixtures.process.OutputBacksUp;
import dev.exeunt.harness.Jvm;
import dev.exeunt.harness.Launch;
import dev.exeunt.harness.Run;
import dev.exeunt.harness.RunAssert;
import dev.exeunt.harness.jdk.Capability;
import org.junit.jupiter.api.Order;

/** Standard output that is gone or full, and child processes. */
@Order(2)
public class SurroundingsChecks {
    private static final String NO_READER = "command -p mkfifo pipe && exec 3<>pipe >pipe 3<&- && exec \"$@\"";
    private static final String NEVER_READ = "command -p mkfifo pipe && exec \"$@\" 1<>pipe";
    /** Stays until the JVM's children have let go of its output too. */
    private static final String AWAIT_ALL_OUTPUT =
            "{ \"$@\"; echo $? >status; } | command -p cat; read -r status <status; exit $status";

    @Check(id = "process/stdout-closed", clause = LOST_OUTPUT_IS_HARMLESS)
    void hookPrintsToClosedOutput(Jvm jvm) {
        // Whether the write fails depends on which file has taken the free descriptor.
        prints(inShell(jvm, "exec \"$@\" >&-", HookPrints.class));
    }

    @Check(id = "process/stdout-has-no-reader", clause = LOST_OUTPUT_IS_HARMLESS)
    void hookPrintsToBrokenPipe(Jvm jvm) {
        prints(inShell(jvm, NO_READER, HookPrints.class)).recorded("write failed", true);
    }

    @Check(id = "process/full-pipe-holds-hook", clause = HOOKS_ARE_AWAITED)
    void hookBlockedOnOutputHoldsJvm(Jvm jvm) {
        Run run = inShell(jvm, NEVER_READ, OutputBacksUp.class, "hook")
                .endedBy(EXIT)
                .untilStuckAfter("printer started")
                .run();
        assertThat(run).neverFinished("printer").stayed();
    }

    @Check(id = "process/full-pipe-under-daemon", clause = EXIT_AWAITS_NO_THREAD)
    void daemonBlockedOnOutputHoldsNothing(Jvm jvm) {
        Run run = inShell(jvm, NEVER_READ, OutputBacksUp.class, "daemon")
                .await("printer started")
                .release("main")
                .endedBy(EXIT)
                .run();
        assertThat(run).neverFinished("printer").finished("cleanup").endedAsTriggered();
    }

    @Check(
            id = "process/child-lives-on",
            clause = CHILDREN_LIVE_ON,
            under = {RETURN, TERM})
    void childOutlivesJvm(Jvm jvm, Trigger trigger) {
        assertThat(inShell(jvm, AWAIT_ALL_OUTPUT, ChildRemains.class)
                        .endedBy(trigger)
                        .run())
                .finished("cleanup")
                .printed("the child lived on")
                .endedAsTriggered();
    }

    @Check(id = "process/hook-ends-child", clause = HOOKS_MANAGE_CHILDREN)
    void hookEndsChild(Jvm jvm) {
        assertThat(jvm.require(Capability.POSIX).run(HookEndsChild.class, TERM))
                .recorded("child alive", true)
                .finished("cleanup")
                .endedAsTriggered();
    }

    @Check(id = "process/hook-starts-child", clause = HOOKS_MANAGE_CHILDREN)
    void hookStartsChild(Jvm jvm) {
        assertThat(jvm.require(Capability.POSIX).run(HookStartsChild.class, RETURN))
                .recorded("child's status", 5)
                .finished("cleanup")
                .endedAsTriggered();
    }

    private static RunAssert prints(Launch launch) {
        return assertThat(launch.endedBy(EXIT).run()).finished("cleanup").endedAsTriggered();
    }

    private static Launch inShell(Jvm jvm, String script, Class<?> fixture, String... arguments) {
        return jvm.require(Capability.POSIX).launch(fixture, arguments).through("/bin/sh", "-c", script, "sh");
    }
}
