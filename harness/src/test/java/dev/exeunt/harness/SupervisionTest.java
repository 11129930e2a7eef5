package dev.exeunt.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.exeunt.fixtures.Trigger;
import dev.exeunt.fixtures.exit.HookExits;
import dev.exeunt.fixtures.halt.HaltWithOneHook;
import dev.exeunt.fixtures.hooks.HookNeverEnds;
import dev.exeunt.fixtures.hooks.OneHook;
import dev.exeunt.harness.jdk.Target;
import dev.exeunt.harness.jdk.Targets;
import dev.exeunt.harness.process.Session;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.opentest4j.TestAbortedException;

/** What the harness makes of children that misbehave. */
class SupervisionTest {
    private static Session session;
    private static Target target;

    private final Jvm jvm = new Jvm(session, target, Sampling.BRIEF);

    public static final class Spins {
        public static void main(String[] args) {
            while (true) {
                Thread.onSpinWait();
            }
        }
    }

    public static final class LeavesGrandchild {
        public static void main(String[] args) throws IOException {
            System.out.print(
                    new ProcessBuilder("sleep", "600").inheritIO().start().pid());
        }
    }

    @BeforeAll
    static void probe() {
        session = new Session(2, 0.2);
        target = Targets.resolve(session, List.of(System.getProperty("java.home")), List.of(), warning -> {})
                .get(0);
    }

    @AfterAll
    static void close() {
        session.close();
        assertThat(session.scratch()).doesNotExist();
    }

    @Test
    void idleHangFailsEveryAssertionAndComesWithADump() {
        Run run = jvm.run(HookNeverEnds.class, Trigger.EXIT);

        assertThat(run.threadDump()).contains("\"endless\"");
        assertThatThrownBy(() -> RunAssert.assertThat(run).recorded("endless started"))
                .isInstanceOfSatisfying(
                        Deviation.class, hang -> assertThat(hang.outcome()).isEqualTo("hang"));
    }

    @Test
    void busyHangIsFoundToo() {
        assertThat(jvm.run(Spins.class).hung()).isTrue();
    }

    @Test
    void expectedHangDeviatesWhenTheJvmEnds() {
        Run run = jvm.launch(OneHook.class).untilStuckAfter("trigger").run();

        assertThatThrownBy(() -> RunAssert.assertThat(run).stayed())
                .isInstanceOf(Deviation.class)
                .hasMessageContaining("status 0");
    }

    @Test
    void fixtureThatMissesItsTriggerCannotBeJudged() {
        assertThatThrownBy(() -> jvm.run(HookExits.class, "not a number"))
                .isInstanceOf(CannotJudge.class)
                .hasMessageContaining("never reached its trigger");
    }

    @Test
    void statusOfKillIsTheJvmsFaultOnlyWhenItChoseIt() {
        Run halted = jvm.run(HaltWithOneHook.class, "137");
        Run killed = jvm.launch(HookNeverEnds.class)
                .await("endless started")
                .then(child -> child.jvm().destroyForcibly())
                .run();

        assertThatThrownBy(() -> RunAssert.assertThat(halted).exitedWith(0)).isInstanceOf(Deviation.class);
        assertThatThrownBy(() -> RunAssert.assertThat(killed).exitedWith(0)).isInstanceOf(CannotJudge.class);
    }

    @Test
    void refusedOptionSkips() {
        assertThatThrownBy(() ->
                        jvm.launch(OneHook.class).options("-XX:+NoSuchFlag").run())
                .isInstanceOf(TestAbortedException.class)
                .hasMessageContaining("NoSuchFlag");
    }

    @Test
    void grandchildThatHoldsThePipesIsEnded() {
        long pid = Long.parseLong(jvm.run(LeavesGrandchild.class).stdout());

        await().until(() -> ProcessHandle.of(pid)
                .flatMap(process -> process.info().command())
                .isEmpty());
    }

    @Test
    void outcomeOfAnotherReleaseDeviatesUnderItsOwnName() {
        Observation observation = jvm.observe(OneHook.class);

        assertThatThrownBy(() -> observation.allow(
                        Outcome.outcome("old", run -> run.exitedWith(0)).through("11"),
                        Outcome.outcome("new", run -> run.exitedWith(1)).since("17")))
                .isInstanceOfSatisfying(
                        Deviation.class,
                        deviation -> assertThat(deviation.outcome()).isEqualTo("old"));
    }

    @Test
    void inAGapAnyListedOutcomeIsAcceptedAndRecorded() {
        jvm.observe(OneHook.class)
                .allow(
                        Outcome.outcome("old", run -> run.exitedWith(0)).through("11"),
                        Outcome.outcome("new", run -> run.exitedWith(1)).since("999"));

        assertThat(jvm.transcript().outcome()).isEqualTo("old");
    }

    @Test
    void raceIsCountedAndAnythingUnlistedDeviates() {
        jvm.sample(OneHook.class)
                .allow(
                        Outcome.outcome("zero", run -> run.exitedWith(0)),
                        Outcome.outcome("one", run -> run.exitedWith(1)));

        assertThat(jvm.transcript().counts()).isEqualTo(Map.of("zero", Sampling.BRIEF.runs(), "one", 0L));
        assertThatThrownBy(() -> jvm.sample(OneHook.class).allow(Outcome.outcome("one", run -> run.exitedWith(1))))
                .isInstanceOf(Deviation.class);
    }

    @Test
    void everyAssertionCanFail() {
        Run run = jvm.run(OneHook.class, Trigger.EXIT);
        List<Consumer<RunAssert>> wrong = List.of(
                it -> it.exitedWith(0),
                RunAssert::stayed,
                it -> it.finished("other"),
                it -> it.neverFinished("cleanup"),
                it -> it.neverStarted("cleanup"),
                it -> it.recorded("other"),
                it -> it.recorded("trigger", "HALT"),
                it -> it.neverRecorded("other", "trigger"),
                it -> it.inOrder("cleanup started", "trigger"),
                it -> it.inOrder("other", "trigger"),
                it -> it.printed("text"),
                it -> it.printedError("text"),
                it -> it.neverPrinted(""),
                it -> it.left("file"),
                it -> it.shows("never", any -> false, "no"));

        assertThat(wrong)
                .allSatisfy(assertion -> assertThatThrownBy(() -> assertion.accept(RunAssert.assertThat(run)))
                        .isInstanceOf(Deviation.class));
    }
}
