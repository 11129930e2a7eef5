package dev.exeunt.checks.memory;

import static dev.exeunt.clauses.MemoryClauses.ANY_COLLECTOR;
import static dev.exeunt.clauses.MemoryClauses.ERROR_ENDS_ONE_THREAD;
import static dev.exeunt.clauses.MemoryClauses.FULL_HEAP_IS_BEST_EFFORT;
import static dev.exeunt.clauses.MemoryClauses.STARVED_HOOK_FAILS_ALONE;
import static dev.exeunt.fixtures.Trigger.EXIT;
import static dev.exeunt.fixtures.Trigger.HALT;
import static dev.exeunt.fixtures.Trigger.RETURN;
import static dev.exeunt.fixtures.Trigger.TERM;
import static dev.exeunt.fixtures.Trigger.THROW;
import static dev.exeunt.harness.Outcome.outcome;
import static dev.exeunt.harness.RunAssert.assertThat;

import dev.exeunt.checks.Check;
import dev.exeunt.fixtures.Trigger;
import dev.exeunt.fixtures.memory.ExitsWhileCollecting;
import dev.exeunt.fixtures.memory.HeapFreedInTime;
import dev.exeunt.fixtures.memory.HeapStaysFull;
import dev.exeunt.fixtures.memory.HookRunsOut;
import dev.exeunt.fixtures.memory.MainRecovers;
import dev.exeunt.fixtures.memory.MainRunsOut;
import dev.exeunt.fixtures.memory.WorkerRecovers;
import dev.exeunt.fixtures.memory.WorkerRunsOut;
import dev.exeunt.harness.Jvm;
import dev.exeunt.harness.Launch;
import dev.exeunt.harness.Run;
import java.time.Duration;
import org.junit.jupiter.api.Order;

@Order(3)
public class MemoryChecks {
    @Check(
            id = "memory/main-runs-out-of",
            clause = ERROR_ENDS_ONE_THREAD,
            with = {"heap", "metaspace", "direct-buffers", "array-size", "threads"})
    void uncaughtErrorInMainRunsHooks(Jvm jvm, String resource) {
        assertThat(Scarcity.of(jvm, MainRunsOut.class, resource).endedBy(THROW).run())
                .finished("cleanup")
                .printedError("OutOfMemoryError")
                .endedAsTriggered();
    }

    @Check(id = "memory/main-overflows-stack", clause = ERROR_ENDS_ONE_THREAD)
    void stackOverflowInMainRunsHooks(Jvm jvm) {
        assertThat(Scarcity.of(jvm, MainRunsOut.class, "stack").endedBy(THROW).run())
                .finished("cleanup")
                .printedError("StackOverflowError")
                .endedAsTriggered();
    }

    @Check(
            id = "memory/main-catches",
            clause = ERROR_ENDS_ONE_THREAD,
            under = {RETURN, EXIT, TERM})
    void caughtErrorChangesNothing(Jvm jvm, Trigger trigger) {
        assertThat(Scarcity.of(jvm, MainRecovers.class, "heap").endedBy(trigger).run())
                .recorded("caught", "OutOfMemoryError")
                .inOrder("trigger", "cleanup started")
                .finished("cleanup")
                .endedAsTriggered();
    }

    @Check(
            id = "memory/worker-runs-out-of",
            clause = ERROR_ENDS_ONE_THREAD,
            with = {"heap", "stack"})
    void uncaughtErrorEndsOnlyTheWorker(Jvm jvm, String resource) {
        assertThat(Scarcity.of(jvm, WorkerRunsOut.class, resource)
                        .endedBy(RETURN)
                        .release("main")
                        .run())
                .inOrder("worker threw", "main went on", "cleanup started")
                .finished("cleanup")
                .endedAsTriggered();
    }

    @Check(id = "memory/worker-catches", clause = ERROR_ENDS_ONE_THREAD)
    void workerGoesOnAfterTheError(Jvm jvm) {
        assertThat(Scarcity.of(jvm, WorkerRecovers.class, "heap")
                        .endedBy(RETURN)
                        .release("worker")
                        .run())
                .recorded("caught", "OutOfMemoryError")
                .inOrder("worker finished", "cleanup started")
                .endedAsTriggered();
    }

    @Check(
            id = "memory/hook-runs-out-of",
            clause = STARVED_HOOK_FAILS_ALONE,
            with = {"heap", "metaspace", "direct-buffers", "array-size", "threads", "stack"})
    void starvedHookHarmsNothing(Jvm jvm, String resource) {
        Run run = Scarcity.of(jvm, HookRunsOut.class, resource)
                .endedBy(EXIT)
                .await("sibling started")
                .release("starved")
                .release("sibling")
                .run();
        assertThat(run).recorded("starved threw").finished("sibling").endedAsTriggered();
    }

    @Check(id = "memory/heap-freed-in-time", clause = ERROR_ENDS_ONE_THREAD)
    void freedHeapIsAsGoodAsNew(Jvm jvm) {
        assertThat(Scarcity.brimming(jvm, HeapFreedInTime.class).endedBy(EXIT).run())
                .recorded("caught", "OutOfMemoryError")
                .finished("cleanup")
                .endedAsTriggered();
    }

    @Check(
            id = "memory/heap-stays-full",
            clause = FULL_HEAP_IS_BEST_EFFORT,
            under = {RETURN, THROW, EXIT, HALT})
    void fullHeapMayCostTheHooks(Jvm jvm, Trigger trigger) {
        Scarcity.brimming(jvm, HeapStaysFull.class)
                .endedBy(trigger)
                .sample()
                .allow(
                        outcome(
                                "the call threw",
                                run -> run.recorded("the call threw").exitedWith(1)),
                        outcome("hook ran", run -> run.finished("cleanup").exitedWith(trigger.status())),
                        outcome(
                                "hook skipped",
                                run -> run.neverFinished("cleanup").exitedWith(trigger.status())));
    }

    @Check(id = "memory/heap-stays-full-on-term", clause = FULL_HEAP_IS_BEST_EFFORT)
    void fullHeapMayDropTheSignal(Jvm jvm) {
        Scarcity.brimming(jvm, HeapStaysFull.class)
                .endedBy(TERM)
                .untilQuietFor(Duration.ofMillis(400))
                .sample()
                .allow(
                        outcome("signal dropped", run -> run.stayed().neverStarted("cleanup")),
                        outcome("hook ran", run -> run.finished("cleanup").exitedWith(143)),
                        outcome(
                                "hook skipped",
                                run -> run.neverFinished("cleanup").exitedWith(143)));
    }

    @Check(
            id = "memory/collecting",
            clause = ANY_COLLECTOR,
            with = {"Serial", "Parallel", "G1", "Z", "Shenandoah", "ConcMarkSweep", "Epsilon"})
    void exitDuringCollection(Jvm jvm, String collector) {
        assertThat(collecting(jvm, collector).endedBy(EXIT).run())
                .finished("cleanup")
                .endedAsTriggered();
    }

    // A natural end stops the collector's own threads, which exit does not, and only these collectors have any at work.
    @Check(
            id = "memory/natural-end-collecting",
            clause = ANY_COLLECTOR,
            with = {"G1", "Z", "Shenandoah", "ConcMarkSweep"})
    void naturalEndDuringCollection(Jvm jvm, String collector) {
        assertThat(collecting(jvm, collector).endedBy(RETURN).run())
                .finished("cleanup")
                .endedAsTriggered();
    }

    private static Launch collecting(Jvm jvm, String collector) {

        return jvm.launch(ExitsWhileCollecting.class)
                .options("-Xmx32m", "-XX:+UnlockExperimentalVMOptions", "-XX:+Use" + collector + "GC")
                .heavy();
    }
}
