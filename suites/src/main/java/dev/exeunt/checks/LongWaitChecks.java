package dev.exeunt.checks;

import static dev.exeunt.clauses.ExitClauses.ONE_EXIT_WINS;
import static dev.exeunt.clauses.HookClauses.HOOKS_ARE_AWAITED;
import static dev.exeunt.clauses.ThreadClauses.LAST_THREAD_ENDS_JVM;
import static dev.exeunt.fixtures.Trigger.EXIT;
import static dev.exeunt.fixtures.Trigger.RETURN;
import static dev.exeunt.fixtures.Trigger.TERM;
import static dev.exeunt.harness.RunAssert.assertThat;

import dev.exeunt.fixtures.Trigger;
import dev.exeunt.fixtures.exit.SecondCallerOutwaited;
import dev.exeunt.fixtures.hooks.PatientHook;
import dev.exeunt.fixtures.threads.PatientWorker;
import dev.exeunt.harness.Jvm;
import org.junit.jupiter.api.Order;

/** The checks that take seconds. They only wait, so when they start first they cost a whole run nothing. */
@Order(1)
public class LongWaitChecks {
    @Check(
            id = "hooks/no-time-limit",
            clause = HOOKS_ARE_AWAITED,
            under = {RETURN, EXIT, TERM})
    void slowHookIsAwaited(Jvm jvm, Trigger trigger) {
        assertThat(jvm.run(PatientHook.class, trigger))
                .finished("slow")
                .endedAsTriggered()
                .byConvention()
                .recorded("interrupted", false);
    }

    @Check(id = "exit/second-caller-has-no-time-limit", clause = ONE_EXIT_WINS)
    void secondCallerNeverGivesUp(Jvm jvm) {
        assertThat(jvm.run(SecondCallerOutwaited.class))
                .inOrder("second exit", "cleanup finished")
                .neverRecorded("second caller finished", "second caller threw")
                .exitedWith(42);
    }

    @Check(id = "threads/no-time-limit", clause = LAST_THREAD_ENDS_JVM)
    void slowWorkerIsAwaited(Jvm jvm) {
        assertThat(jvm.run(PatientWorker.class, RETURN))
                .inOrder("worker finished", "cleanup started")
                .endedAsTriggered();
    }
}
