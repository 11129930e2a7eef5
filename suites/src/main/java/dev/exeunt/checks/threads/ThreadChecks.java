package dev.exeunt.checks.threads;

import static dev.exeunt.clauses.HookClauses.HOOKS_ARE_AWAITED;
import static dev.exeunt.clauses.ThreadClauses.DAEMONS_DO_NOT_HOLD;
import static dev.exeunt.clauses.ThreadClauses.HANDLER_RUNS_FIRST;
import static dev.exeunt.clauses.ThreadClauses.LAST_THREAD_ENDS_JVM;
import static dev.exeunt.clauses.ThreadClauses.LAUNCHER_STATUS;
import static dev.exeunt.clauses.ThreadClauses.UNCAUGHT_ENDS_ONE_THREAD;
import static dev.exeunt.clauses.ThreadClauses.WORKERS_LEAVE_STATUS_ALONE;
import static dev.exeunt.fixtures.Trigger.RETURN;
import static dev.exeunt.fixtures.Trigger.THROW;
import static dev.exeunt.harness.RunAssert.assertThat;

import dev.exeunt.checks.Check;
import dev.exeunt.fixtures.Failing;
import dev.exeunt.fixtures.Trigger;
import dev.exeunt.fixtures.hooks.HeldHook;
import dev.exeunt.fixtures.hooks.NoHooks;
import dev.exeunt.fixtures.threads.CommonPoolBusy;
import dev.exeunt.fixtures.threads.DaemonNeverEnds;
import dev.exeunt.fixtures.threads.DaemonStartsWorker;
import dev.exeunt.fixtures.threads.DaemonsChildNeverEnds;
import dev.exeunt.fixtures.threads.EveryKindIsThrown;
import dev.exeunt.fixtures.threads.HandlerThrows;
import dev.exeunt.fixtures.threads.IdlePool;
import dev.exeunt.fixtures.threads.LastWorkerThrows;
import dev.exeunt.fixtures.threads.MainInterrupted;
import dev.exeunt.fixtures.threads.MainThrowsToHandler;
import dev.exeunt.fixtures.threads.PoolShutDown;
import dev.exeunt.fixtures.threads.TimerPending;
import dev.exeunt.fixtures.threads.WorkerHandlerIsSlow;
import dev.exeunt.fixtures.threads.WorkerHandsOver;
import dev.exeunt.fixtures.threads.WorkerNeverStarted;
import dev.exeunt.fixtures.threads.WorkerOutlivesMain;
import dev.exeunt.fixtures.threads.WorkerThrows;
import dev.exeunt.harness.Jvm;
import dev.exeunt.harness.Run;

public class ThreadChecks {
    @Check(id = "threads/main-returns", clause = LAUNCHER_STATUS)
    void returnGivesZero(Jvm jvm) {
        assertThat(jvm.run(NoHooks.class, RETURN)).exitedWith(0);
    }

    @Check(id = "threads/main-throws", clause = LAUNCHER_STATUS)
    void throwGivesAnError(Jvm jvm) {
        assertThat(jvm.run(NoHooks.class, THROW)).endedAsTriggered();
    }

    @Check(id = "threads/main-throws-with-hook", clause = UNCAUGHT_ENDS_ONE_THREAD)
    void throwStillRunsHooks(Jvm jvm) {
        assertThat(jvm.launch(HeldHook.class).endedBy(THROW).release("cleanup").run())
                .printedError("main gave up")
                .finished("cleanup")
                .endedAsTriggered();
    }

    @Check(id = "threads/main-throws-to-handler", clause = HANDLER_RUNS_FIRST)
    void handlerComesBeforeHooks(Jvm jvm) {
        assertThat(jvm.run(MainThrowsToHandler.class, THROW))
                .recorded("handler ran", "main")
                .inOrder("handler ran", "cleanup started")
                .endedAsTriggered();
    }

    @Check(id = "threads/main-interrupted", clause = HOOKS_ARE_AWAITED)
    void mainsInterruptFlagIsHarmless(Jvm jvm) {
        assertThat(jvm.launch(MainInterrupted.class)
                        .endedBy(RETURN)
                        .release("cleanup")
                        .run())
                .finished("cleanup")
                .endedAsTriggered();
    }

    @Check(
            id = "threads/worker-holds-jvm",
            clause = LAST_THREAD_ENDS_JVM,
            under = {RETURN, THROW})
    void hooksWaitForTheLastWorker(Jvm jvm, Trigger trigger) {
        Run run = jvm.launch(WorkerOutlivesMain.class)
                .endedBy(trigger)
                .release("worker")
                .run();
        assertThat(run)
                .inOrder("worker finished", "cleanup started")
                .finished("cleanup")
                .endedAsTriggered();
    }

    @Check(id = "threads/late-worker-holds-jvm", clause = LAST_THREAD_ENDS_JVM)
    void workerStartedAfterMainIsAwaited(Jvm jvm) {
        Run run = jvm.launch(WorkerHandsOver.class)
                .endedBy(RETURN)
                .release("first")
                .release("second")
                .run();
        assertThat(run).inOrder("second finished", "cleanup started").endedAsTriggered();
    }

    @Check(id = "threads/daemons-worker-holds-jvm", clause = LAST_THREAD_ENDS_JVM)
    void workerOfDaemonIsAwaited(Jvm jvm) {
        Run run = jvm.launch(DaemonStartsWorker.class)
                .endedBy(RETURN)
                .release("worker")
                .run();
        assertThat(run).inOrder("worker finished", "cleanup started").endedAsTriggered();
    }

    @Check(id = "threads/idle-pool-holds-jvm", clause = LAST_THREAD_ENDS_JVM)
    void idlePoolKeepsJvmAlive(Jvm jvm) {
        assertThat(jvm.launch(IdlePool.class).untilStuckAfter("trigger").run())
                .neverStarted("cleanup")
                .stayed();
    }

    @Check(id = "threads/closed-pool-drains", clause = LAST_THREAD_ENDS_JVM)
    void poolThatWasShutDownFinishesItsQueue(Jvm jvm) {
        Run run = jvm.launch(PoolShutDown.class).endedBy(RETURN).release("task").run();
        assertThat(run).inOrder("queued task finished", "cleanup started").endedAsTriggered();
    }

    @Check(id = "threads/daemon-is-left", clause = DAEMONS_DO_NOT_HOLD)
    void daemonDoesNotHoldJvm(Jvm jvm) {
        assertThat(jvm.run(DaemonNeverEnds.class, RETURN))
                .finished("cleanup")
                .neverFinished("daemon")
                .endedAsTriggered();
    }

    @Check(id = "threads/daemons-child-is-left", clause = DAEMONS_DO_NOT_HOLD)
    void daemonStatusIsInherited(Jvm jvm) {
        assertThat(jvm.run(DaemonsChildNeverEnds.class, RETURN))
                .finished("cleanup")
                .neverFinished("child")
                .endedAsTriggered();
    }

    @Check(id = "threads/common-pool-is-left", clause = DAEMONS_DO_NOT_HOLD)
    void commonPoolDoesNotHoldJvm(Jvm jvm) {
        assertThat(jvm.run(CommonPoolBusy.class, RETURN))
                .finished("cleanup")
                .neverFinished("task")
                .endedAsTriggered();
    }

    @Check(id = "threads/unstarted-is-left", clause = DAEMONS_DO_NOT_HOLD)
    void unstartedThreadDoesNotHoldJvm(Jvm jvm) {
        assertThat(jvm.run(WorkerNeverStarted.class, RETURN))
                .finished("cleanup")
                .neverStarted("worker")
                .endedAsTriggered();
    }

    @Check(id = "threads/worker-throws", clause = UNCAUGHT_ENDS_ONE_THREAD)
    void workersExceptionEndsOnlyIt(Jvm jvm) {
        Run run = jvm.launch(WorkerThrows.class).endedBy(RETURN).release("main").run();
        assertThat(run)
                .inOrder("main went on", "cleanup started")
                .printedError(Failing.MESSAGE)
                .endedAsTriggered();
    }

    @Check(id = "threads/last-worker-throws", clause = WORKERS_LEAVE_STATUS_ALONE)
    void lastWorkersExceptionLeavesStatusZero(Jvm jvm) {
        assertThat(jvm.run(LastWorkerThrows.class))
                .inOrder("worker threw", "cleanup finished")
                .exitedWith(0);
    }

    @Check(id = "threads/worker-handler-is-awaited", clause = HANDLER_RUNS_FIRST)
    void threadInItsHandlerStillHoldsJvm(Jvm jvm) {
        Run run = jvm.launch(WorkerHandlerIsSlow.class)
                .endedBy(RETURN)
                .release("handler")
                .run();
        assertThat(run).inOrder("handler done", "cleanup started").endedAsTriggered();
    }

    @Check(id = "threads/handler-throws", clause = HANDLER_RUNS_FIRST)
    void handlersExceptionIsIgnored(Jvm jvm) {
        assertThat(jvm.run(HandlerThrows.class, RETURN))
                .inOrder("handler ran", "main went on", "cleanup finished")
                .endedAsTriggered();
    }

    @Check(id = "threads/no-throwable-is-fatal", clause = UNCAUGHT_ENDS_ONE_THREAD)
    void errorsOfWorkersAndDaemonsEndOnlyThem(Jvm jvm) {
        assertThat(jvm.run(EveryKindIsThrown.class, RETURN))
                .inOrder("main went on", "cleanup started")
                .endedAsTriggered();
    }

    @Check(id = "threads/timer-holds-jvm", clause = LAST_THREAD_ENDS_JVM)
    void timersThreadIsNoDaemon(Jvm jvm) {
        assertThat(jvm.launch(TimerPending.class)
                        .endedBy(RETURN)
                        .release("task")
                        .run())
                .inOrder("task done", "cleanup started")
                .endedAsTriggered();
    }
}
