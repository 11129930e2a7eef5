package dev.exeunt.checks.jni;

import static dev.exeunt.clauses.HookClauses.HOOKS_ARE_AWAITED;
import static dev.exeunt.clauses.NativeClauses.ABORT_HOOK;
import static dev.exeunt.clauses.NativeClauses.ATTACHED_THREADS_COUNT;
import static dev.exeunt.clauses.NativeClauses.DESTROY_AWAITS_THREADS;
import static dev.exeunt.clauses.NativeClauses.DESTROY_NEEDS_EMPTY_STACK;
import static dev.exeunt.clauses.NativeClauses.EXIT_HOOK;
import static dev.exeunt.fixtures.Trigger.EXIT;
import static dev.exeunt.fixtures.Trigger.HALT;
import static dev.exeunt.fixtures.Trigger.RETURN;
import static dev.exeunt.fixtures.Trigger.TERM;
import static dev.exeunt.harness.Outcome.defect;
import static dev.exeunt.harness.Outcome.outcome;
import static dev.exeunt.harness.RunAssert.assertThat;

import dev.exeunt.checks.Check;
import dev.exeunt.fixtures.Trigger;
import dev.exeunt.fixtures.hooks.HeldHook;
import dev.exeunt.fixtures.hooks.OneHook;
import dev.exeunt.fixtures.jni.DestroysFromJava;
import dev.exeunt.fixtures.jni.NativeCodeGivesUp;
import dev.exeunt.fixtures.jni.NativeThreadAttached;
import dev.exeunt.fixtures.threads.WorkerOutlivesMain;
import dev.exeunt.harness.Event;
import dev.exeunt.harness.Jvm;
import dev.exeunt.harness.Launch;
import dev.exeunt.harness.Run;
import dev.exeunt.harness.jdk.Capability;
import java.util.Set;

/** A C program embeds the JVM, or a native thread joins it. */
public class InvocationChecks {
    /** What embedder.c ends with once DestroyJavaVM has returned. */
    private static final int EMBEDDERS_STATUS = 7;

    @Check(
            id = "native/destroy-from",
            clause = DESTROY_AWAITS_THREADS,
            with = {"creator", "unattached", "attached", "daemon"})
    void destroyWaitsForWorker(Jvm jvm, String destroyer) {
        embedded(jvm, WorkerOutlivesMain.class, destroyer)
                .await("destroying")
                .release("worker")
                .observe()
                .allow(
                        outcome(
                                "worker awaited",
                                run -> run.inOrder(
                                                "worker finished", "cleanup started", "cleanup finished", "destroyed")
                                        .recorded("destroyed", 0)
                                        .exitedWith(EMBEDDERS_STATUS)
                                        .byConvention()
                                        .neverRecorded("exit hook", "abort hook")),
                        defect(
                                "worker not awaited",
                                run -> run.recorded("destroyed")
                                        .shows(
                                                "shutdown begins while the worker runs",
                                                InvocationChecks::overtookWorker,
                                                "worker awaited")));
    }

    @Check(id = "native/destroy-awaits-hooks", clause = HOOKS_ARE_AWAITED)
    void destroyWaitsForHooks(Jvm jvm) {
        assertThat(embedded(jvm, HeldHook.class, "creator").release("cleanup").run())
                .inOrder("destroying", "cleanup started", "cleanup finished", "destroyed")
                .exitedWith(EMBEDDERS_STATUS);
    }

    @Check(id = "native/destroy-from-java", clause = DESTROY_NEEDS_EMPTY_STACK)
    void destroyRefusesAJavaCaller(Jvm jvm) {
        assertThat(Library.METHODS
                        .launch(jvm, DestroysFromJava.class)
                        .endedBy(RETURN)
                        .run())
                .recorded("refused", true)
                .inOrder("refused", "cleanup started")
                .finished("cleanup")
                .endedAsTriggered();
    }

    @Check(id = "native/attached-thread-holds", clause = ATTACHED_THREADS_COUNT)
    void attachedThreadKeepsJvmAlive(Jvm jvm) {
        Run run = Library.METHODS
                .launch(jvm, NativeThreadAttached.class, "non-daemon")
                .endedBy(RETURN)
                .await("trigger")
                .release("attached")
                .run();
        assertThat(run)
                .recorded("attached", 0)
                .inOrder("detaching", "cleanup started")
                .finished("cleanup")
                .endedAsTriggered();
    }

    @Check(id = "native/attached-daemon-does-not-hold", clause = ATTACHED_THREADS_COUNT)
    void attachedDaemonIsLeftBehind(Jvm jvm) {
        assertThat(Library.METHODS
                        .launch(jvm, NativeThreadAttached.class, "daemon")
                        .endedBy(RETURN)
                        .run())
                .recorded("attached", 0)
                .finished("cleanup")
                .endedAsTriggered();
    }

    @Check(
            id = "native/exit-hook",
            clause = EXIT_HOOK,
            under = {EXIT, TERM})
    void exitHookFollowsJavaHooks(Jvm jvm, Trigger trigger) {
        assertThat(embedded(jvm, OneHook.class, "creator").endedBy(trigger).run())
                .inOrder("cleanup finished", "exit hook")
                .recorded("exit hook", trigger.status())
                .neverRecorded("destroying", "abort hook")
                .endedAsTriggered();
    }

    @Check(id = "native/exit-hook-on-halt", clause = EXIT_HOOK)
    void haltCallsExitHook(Jvm jvm) {
        assertThat(embedded(jvm, OneHook.class, "creator").endedBy(HALT).run())
                .recorded("exit hook", HALT.status())
                .neverStarted("cleanup")
                .neverRecorded("destroying", "abort hook")
                .endedAsTriggered();
    }

    @Check(id = "native/abort-hook", clause = ABORT_HOOK)
    void fatalErrorCallsAbortHook(Jvm jvm) {
        // Other VMs answer a fatal error with dumps of the whole process.
        Launch launch = embedded(jvm.require(Capability.HOTSPOT), NativeCodeGivesUp.class, "creator");
        assertThat(Library.METHODS.load(jvm, launch, "").run())
                .recorded("abort hook")
                .neverRecorded("returned", "exit hook")
                .neverStarted("cleanup")
                .exitedWithError();
    }

    private static Launch embedded(Jvm jvm, Class<?> fixture, String destroyer) {
        return Library.HANDOVER.load(jvm, jvm.launch(fixture), destroyer);
    }

    private static boolean overtookWorker(Run run) {
        return run.events().stream()
                .map(Event::name)
                .takeWhile(name -> !name.equals("worker finished"))
                .anyMatch(Set.of("cleanup started", "destroyed")::contains);
    }
}
