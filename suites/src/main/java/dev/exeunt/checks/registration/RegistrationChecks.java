package dev.exeunt.checks.registration;

import static dev.exeunt.clauses.RegistrationClauses.DUPLICATE_REFUSED;
import static dev.exeunt.clauses.RegistrationClauses.FINISHED_MAY_BE_REFUSED;
import static dev.exeunt.clauses.RegistrationClauses.HOOKS_HAVE_IDENTITY;
import static dev.exeunt.clauses.RegistrationClauses.HOOK_WAITS_FOR_SHUTDOWN;
import static dev.exeunt.clauses.RegistrationClauses.NULL_REFUSED;
import static dev.exeunt.clauses.RegistrationClauses.REGISTERED_HOOKS_RUN;
import static dev.exeunt.clauses.RegistrationClauses.REMOVED_HOOK_NEVER_RUNS;
import static dev.exeunt.clauses.RegistrationClauses.REMOVE_TELLS_THE_TRUTH;
import static dev.exeunt.clauses.RegistrationClauses.RUNNING_REFUSED;
import static dev.exeunt.fixtures.Trigger.EXIT;
import static dev.exeunt.fixtures.Trigger.RETURN;
import static dev.exeunt.fixtures.Trigger.TERM;
import static dev.exeunt.harness.Outcome.outcome;
import static dev.exeunt.harness.RunAssert.assertThat;

import dev.exeunt.checks.Check;
import dev.exeunt.fixtures.Trigger;
import dev.exeunt.fixtures.registration.AddAfterMainReturned;
import dev.exeunt.fixtures.registration.AddAgain;
import dev.exeunt.fixtures.registration.AddFinished;
import dev.exeunt.fixtures.registration.AddOne;
import dev.exeunt.fixtures.registration.AddRunning;
import dev.exeunt.fixtures.registration.AddTwice;
import dev.exeunt.fixtures.registration.ConcurrentRegistration;
import dev.exeunt.fixtures.registration.EqualHooks;
import dev.exeunt.fixtures.registration.HookChanges;
import dev.exeunt.fixtures.registration.HookSurvivesCollection;
import dev.exeunt.fixtures.registration.HugeRegister;
import dev.exeunt.fixtures.registration.LookalikeHooks;
import dev.exeunt.fixtures.registration.NullHook;
import dev.exeunt.fixtures.registration.OtherThreadsRegister;
import dev.exeunt.fixtures.registration.RegisterChurns;
import dev.exeunt.fixtures.registration.RemoveOneOfThree;
import dev.exeunt.fixtures.registration.RemoveThenRun;
import dev.exeunt.fixtures.registration.RemoveTwice;
import dev.exeunt.fixtures.registration.RemoveUnknown;
import dev.exeunt.fixtures.registration.RunThenRemove;
import dev.exeunt.fixtures.registration.SameIdentityHash;
import dev.exeunt.fixtures.registration.ThousandsOfHooks;
import dev.exeunt.harness.Jvm;

public class RegistrationChecks {
    private static final String ILLEGAL_ARGUMENT = "IllegalArgumentException";

    @Check(id = "registration/add", clause = HOOK_WAITS_FOR_SHUTDOWN)
    void hookIsNotStartedEarly(Jvm jvm) {
        assertThat(jvm.launch(AddOne.class).release("look").run())
                .recorded("add", "accepted")
                .recorded("state", "NEW")
                .inOrder("trigger", "cleanup started")
                .finished("cleanup");
    }

    @Check(
            id = "registration/remove",
            clause = REMOVED_HOOK_NEVER_RUNS,
            under = {RETURN, EXIT, TERM})
    void onlyTheRemovedHookIsGone(Jvm jvm, Trigger trigger) {
        assertThat(jvm.run(RemoveOneOfThree.class, trigger))
                .recorded("remove", true)
                .neverStarted("removed")
                .finished("before", "after")
                .endedAsTriggered();
    }

    @Check(id = "registration/add-again", clause = REMOVED_HOOK_NEVER_RUNS)
    void removedHookCanComeBack(Jvm jvm) {
        assertThat(jvm.run(AddAgain.class))
                .recorded("add", "accepted")
                .recorded("remove", true)
                .finished("cleanup");
    }

    @Check(
            id = "registration/remove-twice",
            clause = REMOVE_TELLS_THE_TRUTH,
            under = {RETURN, TERM})
    void secondRemovalFindsNothing(Jvm jvm, Trigger trigger) {
        assertThat(jvm.run(RemoveTwice.class, trigger))
                .recorded("first removal", true)
                .recorded("second removal", false)
                .neverStarted("removed")
                .endedAsTriggered();
    }

    @Check(id = "registration/remove-unknown", clause = REMOVE_TELLS_THE_TRUTH)
    void strangersAreNotFound(Jvm jvm) {
        assertThat(jvm.run(RemoveUnknown.class))
                .recorded("remove before any add", false)
                .recorded("remove a namesake", false)
                .recorded("remove a running thread", false)
                .finished("cleanup");
    }

    @Check(id = "registration/remove-then-run", clause = REMOVED_HOOK_NEVER_RUNS)
    void removedHookIsAnOrdinaryThread(Jvm jvm) {
        assertThat(jvm.run(RemoveThenRun.class)).recorded("remove", true).finished("closed early", "cleanup");
    }

    @Check(id = "registration/run-then-remove", clause = REMOVE_TELLS_THE_TRUTH)
    void startedHookCanBeRemoved(Jvm jvm) {
        assertThat(jvm.run(RunThenRemove.class))
                .byConvention()
                .recorded("remove", true)
                .finished("cleanup");
    }

    @Check(id = "registration/duplicate", clause = DUPLICATE_REFUSED)
    void duplicateIsRefused(Jvm jvm) {
        assertThat(jvm.run(AddTwice.class))
                .recorded("add again", ILLEGAL_ARGUMENT)
                .finished("cleanup");
    }

    @Check(id = "registration/running", clause = RUNNING_REFUSED)
    void runningThreadIsRefused(Jvm jvm) {
        assertThat(jvm.run(AddRunning.class))
                .recorded("add a waiting thread", ILLEGAL_ARGUMENT)
                .recorded("add a sleeping thread", ILLEGAL_ARGUMENT)
                .recorded("add the current thread", ILLEGAL_ARGUMENT)
                .recorded("remove", false)
                .finished("cleanup");
    }

    @Check(id = "registration/finished", clause = FINISHED_MAY_BE_REFUSED)
    void finishedThreadIsNotRunAgain(Jvm jvm) {
        jvm.observe(AddFinished.class)
                .always(run -> run.finished("finished").ended())
                .allow(
                        outcome("accepted", run -> run.recorded("add", "accepted")),
                        outcome("refused", run -> run.recorded("add", ILLEGAL_ARGUMENT)));
    }

    @Check(id = "registration/null", clause = NULL_REFUSED)
    void nullIsRefused(Jvm jvm) {
        assertThat(jvm.run(NullHook.class))
                .recorded("add null", "NullPointerException")
                .recorded("remove null", "NullPointerException")
                .finished("cleanup");
    }

    @Check(id = "registration/equal-hooks", clause = REGISTERED_HOOKS_RUN)
    void equalHooksAreDistinct(Jvm jvm) {
        assertThat(jvm.run(EqualHooks.class))
                .recorded("add", "accepted")
                .recorded("remove an equal", false)
                .finished("first", "second");
    }

    @Check(id = "registration/hook-changes", clause = HOOKS_HAVE_IDENTITY)
    void hookIsFoundAfterItChanged(Jvm jvm) {
        assertThat(jvm.run(HookChanges.class))
                .recorded("add again", ILLEGAL_ARGUMENT)
                .recorded("remove", true)
                .neverStarted("changing");
    }

    @Check(id = "registration/lookalikes", clause = REGISTERED_HOOKS_RUN)
    void sameNameAndTaskAreDistinct(Jvm jvm) {
        assertThat(jvm.run(LookalikeHooks.class))
                .recorded("add", "accepted")
                .recorded("run 3")
                .neverRecorded("run 4");
    }

    @Check(id = "registration/survives-collection", clause = REGISTERED_HOOKS_RUN)
    void registerKeepsHookAlive(Jvm jvm) {
        assertThat(jvm.run(HookSurvivesCollection.class)).finished("cleanup");
    }

    @Check(id = "registration/from-other-threads", clause = REGISTERED_HOOKS_RUN)
    void anyThreadMayRegister(Jvm jvm) {
        assertThat(jvm.run(OtherThreadsRegister.class))
                .finished("from a daemon")
                .recorded("remove", true)
                .neverStarted("removed")
                .byConvention()
                .recorded("still interrupted", true);
    }

    @Check(id = "registration/after-main-returned", clause = REGISTERED_HOOKS_RUN)
    void registerStaysOpenUntilTheLastThread(Jvm jvm) {
        assertThat(jvm.launch(AddAfterMainReturned.class).release("worker").run())
                .recorded("add", "accepted")
                .recorded("remove", true)
                .finished("late")
                .neverStarted("removed");
    }

    @Check(id = "registration/no-cap", clause = REGISTERED_HOOKS_RUN)
    void registerHoldsThousands(Jvm jvm) {
        assertThat(jvm.launch(HugeRegister.class).heavy().run())
                .recorded("add", "accepted")
                .recorded("all were still there", true)
                .finished("first", "last");
    }

    @Check(id = "registration/concurrent", clause = REMOVE_TELLS_THE_TRUTH)
    void registerIsThreadSafe(Jvm jvm) {
        assertThat(jvm.run(ConcurrentRegistration.class))
                .finished("registrar 0", "registrar 1", "registrar 2", "registrar 3")
                .recorded("all found", true)
                .neverStarted("removed");
    }

    @Check(id = "registration/churn", clause = REMOVE_TELLS_THE_TRUTH)
    void registerBehavesAsASet(Jvm jvm) {
        assertThat(jvm.run(RegisterChurns.class))
                .recorded("every answer was right", true)
                .finished("hook 0", "hook 2", "hook 4")
                .neverStarted("hook 1")
                .neverStarted("hook 3")
                .neverStarted("hook 5");
    }

    @Check(id = "registration/same-identity-hash", clause = REGISTERED_HOOKS_RUN)
    void hashCodeIsNotIdentity(Jvm jvm) {
        assertThat(jvm.launch(SameIdentityHash.class)
                        .options("-Xmx256m")
                        .heavy()
                        .run())
                .recorded("add", "accepted")
                .recorded("remove the other", false)
                .recorded("run 2");
    }

    @Check(id = "registration/thousands-run", clause = REGISTERED_HOOKS_RUN)
    void noCapOnHooksThatRun(Jvm jvm) {
        assertThat(jvm.launch(ThousandsOfHooks.class).heavy().run())
                .recorded("all ran")
                .exitedWith(0);
    }
}
