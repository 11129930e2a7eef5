package dev.exeunt.checks.draining;

import static dev.exeunt.clauses.DrainingClauses.HOOK_CAN_DRAIN;
import static dev.exeunt.clauses.HaltClauses.HALT_CUTS_SHUTDOWN_SHORT;
import static dev.exeunt.clauses.HookClauses.ONLY_HOOKS_ARE_AWAITED;
import static dev.exeunt.clauses.SignalClauses.KILL_ABORTS;
import static dev.exeunt.clauses.SignalClauses.SIGNAL_CANNOT_STOP_SHUTDOWN;
import static dev.exeunt.fixtures.Trigger.EXIT;
import static dev.exeunt.fixtures.Trigger.KILL;
import static dev.exeunt.fixtures.Trigger.TERM;
import static dev.exeunt.harness.RunAssert.assertThat;

import dev.exeunt.checks.Check;
import dev.exeunt.fixtures.Trigger;
import dev.exeunt.fixtures.draining.Drains;
import dev.exeunt.fixtures.draining.DrainsToDeadline;
import dev.exeunt.fixtures.draining.MainDrains;
import dev.exeunt.fixtures.draining.Server;
import dev.exeunt.fixtures.draining.StopsWithoutWaiting;
import dev.exeunt.harness.Jvm;
import dev.exeunt.harness.Launch;
import dev.exeunt.harness.RunAssert;
import dev.exeunt.harness.Signal;

/** A server has one request at work and one in its queue when shutdown begins. */
public class DrainingChecks {
    private static final String STOPPED = "stopped accepting";

    @Check(
            id = "draining/answers-requests",
            clause = HOOK_CAN_DRAIN,
            under = {TERM, EXIT})
    void hookDrains(Jvm jvm, Trigger trigger) {
        try (Clients clients = new Clients()) {
            Launch launch = serving(jvm.launch(Drains.class), clients, trigger)
                    .await(STOPPED)
                    .then(clients::comeLate);
            answersAll(launch, clients)
                    .finished("drain")
                    .endedAsTriggered()
                    .byConvention()
                    .recorded(Clients.LATE_CLIENT, "refused");
        }
    }

    @Check(id = "draining/main-drains", clause = HOOK_CAN_DRAIN)
    void hookWaitsWhileMainDrains(Jvm jvm) {
        try (Clients clients = new Clients()) {
            answersAll(serving(jvm.launch(MainDrains.class), clients, TERM).await(STOPPED), clients)
                    .finished("drain")
                    .endedAsTriggered();
        }
    }

    @Check(id = "draining/second-term", clause = SIGNAL_CANNOT_STOP_SHUTDOWN)
    void impatientOrchestratorCutsNothingShort(Jvm jvm) {
        try (Clients clients = new Clients()) {
            answersAll(
                            serving(jvm.launch(Drains.class), clients, TERM)
                                    .await(STOPPED)
                                    .signal(Signal.TERM),
                            clients)
                    .finished("drain")
                    .endedAsTriggered();
        }
    }

    @Check(id = "draining/hook-does-not-wait", clause = ONLY_HOOKS_ARE_AWAITED)
    void requestsAreLostUnlessHookWaits(Jvm jvm) {
        try (Clients clients = new Clients()) {
            answersNone(serving(jvm.launch(StopsWithoutWaiting.class), clients, TERM), clients)
                    .finished("drain")
                    .endedAsTriggered();
        }
    }

    // The requests are never released, so any deadline passes.
    @Check(id = "draining/deadline-passes", clause = HALT_CUTS_SHUTDOWN_SHORT)
    void hookHaltsAtItsDeadline(Jvm jvm) {
        try (Clients clients = new Clients()) {
            answersNone(serving(jvm.launch(DrainsToDeadline.class, "10"), clients, TERM), clients)
                    .exitedWith(70);
        }
    }

    @Check(id = "draining/deadline-met", clause = HOOK_CAN_DRAIN)
    void hookReportsSuccessByHalting(Jvm jvm) {
        try (Clients clients = new Clients()) {
            answersAll(
                            serving(jvm.launch(DrainsToDeadline.class, "86400000"), clients, TERM)
                                    .await(STOPPED),
                            clients)
                    .exitedWith(0);
        }
    }

    // The grace period lasts until the JVM has done all that it would.
    @Check(id = "draining/term-then-kill", clause = KILL_ABORTS)
    void killEndsTheGracePeriod(Jvm jvm) {
        try (Clients clients = new Clients()) {
            Launch launch = serving(jvm.launch(Drains.class), clients, TERM)
                    .await(STOPPED)
                    .awaitQuiet()
                    .signal(Signal.KILL);
            answersNone(launch, clients).neverFinished("drain").byConvention().exitedWith(KILL.status());
        }
    }

    private static Launch serving(Launch launch, Clients clients, Trigger trigger) {
        return launch.await(Server.LISTENING).then(clients::sendRequests).endedBy(trigger);
    }

    private static RunAssert answersAll(Launch launch, Clients clients) {
        return assertThat(launch.release("request").then(clients::countAnswers).run())
                .recorded(Clients.ANSWERS, Server.REQUESTS);
    }

    private static RunAssert answersNone(Launch launch, Clients clients) {
        return assertThat(launch.then(clients::countAnswers).run()).recorded(Clients.ANSWERS, 0);
    }
}
