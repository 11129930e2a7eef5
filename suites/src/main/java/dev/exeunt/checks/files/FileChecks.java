package dev.exeunt.checks.files;

import static dev.exeunt.clauses.FileClauses.BUFFERS_ARE_NOT_FLUSHED;
import static dev.exeunt.clauses.FileClauses.DELETED_AFTER_HOOKS;
import static dev.exeunt.clauses.FileClauses.DELETED_AFTER_SIGNAL;
import static dev.exeunt.clauses.FileClauses.DELETED_AT_NORMAL_END;
import static dev.exeunt.clauses.FileClauses.DELETED_IN_REVERSE;
import static dev.exeunt.clauses.FileClauses.DELETION_CAN_BE_DENIED;
import static dev.exeunt.clauses.FileClauses.KEPT_AT_ABNORMAL_END;
import static dev.exeunt.clauses.FileClauses.LINK_NOT_TARGET;
import static dev.exeunt.clauses.FileClauses.ONLY_THAT_PATH;
import static dev.exeunt.clauses.FileClauses.REPEAT_HAS_NO_EFFECT;
import static dev.exeunt.fixtures.Trigger.EXIT;
import static dev.exeunt.fixtures.Trigger.HALT;
import static dev.exeunt.fixtures.Trigger.HUP;
import static dev.exeunt.fixtures.Trigger.INT;
import static dev.exeunt.fixtures.Trigger.KILL;
import static dev.exeunt.fixtures.Trigger.RETURN;
import static dev.exeunt.fixtures.Trigger.TERM;
import static dev.exeunt.fixtures.Trigger.THROW;
import static dev.exeunt.harness.Outcome.outcome;
import static dev.exeunt.harness.RunAssert.assertThat;

import dev.exeunt.checks.Check;
import dev.exeunt.fixtures.Trigger;
import dev.exeunt.fixtures.files.AwkwardFiles;
import dev.exeunt.fixtures.files.EndsWithStatus;
import dev.exeunt.fixtures.files.HookCannotStartBeforeDeletion;
import dev.exeunt.fixtures.files.HookFailsBeforeDeletion;
import dev.exeunt.fixtures.files.HookHaltsBeforeDeletion;
import dev.exeunt.fixtures.files.HookReadsFile;
import dev.exeunt.fixtures.files.HookRegistersAnotherFile;
import dev.exeunt.fixtures.files.HookRegistersFirstFile;
import dev.exeunt.fixtures.files.InnerFirst;
import dev.exeunt.fixtures.files.LinkRegistered;
import dev.exeunt.fixtures.files.ManyPaths;
import dev.exeunt.fixtures.files.OneFile;
import dev.exeunt.fixtures.files.OuterFirst;
import dev.exeunt.fixtures.files.PathNotFile;
import dev.exeunt.fixtures.files.RegisteredTwice;
import dev.exeunt.fixtures.files.SomeCannotGo;
import dev.exeunt.fixtures.files.ThreadsRegisterAtOnce;
import dev.exeunt.fixtures.files.UnflushedOutput;
import dev.exeunt.fixtures.files.UserDirChanges;
import dev.exeunt.fixtures.tools.DeletionDenied;
import dev.exeunt.fixtures.tools.Guard;
import dev.exeunt.harness.Jvm;
import dev.exeunt.harness.jdk.Capability;
import java.util.Map;

public class FileChecks {
    @Check(
            id = "files/deleted",
            clause = DELETED_AT_NORMAL_END,
            under = {RETURN, THROW, EXIT})
    void fileGoesAtNormalEnd(Jvm jvm, Trigger trigger) {
        assertThat(jvm.run(OneFile.class, trigger))
                .recorded("there until the end", true)
                .removed("doomed")
                .left("bystander")
                .endedAsTriggered();
    }

    @Check(id = "files/deleted-on-exit-zero", clause = DELETED_AT_NORMAL_END)
    void fileGoesAtExitZero(Jvm jvm) {
        assertThat(jvm.run(EndsWithStatus.class, "exit", "0")).removed("doomed").exitedWith(0);
    }

    @Check(
            id = "files/deleted",
            clause = DELETED_AFTER_SIGNAL,
            under = {TERM, INT, HUP})
    void fileGoesAfterSignal(Jvm jvm, Trigger signal) {
        assertThat(jvm.run(OneFile.class, signal)).removed("doomed").endedAsTriggered();
    }

    @Check(
            id = "files/kept",
            clause = KEPT_AT_ABNORMAL_END,
            under = {HALT, KILL})
    void fileStaysAtAbnormalEnd(Jvm jvm, Trigger trigger) {
        assertThat(jvm.run(OneFile.class, trigger)).left("doomed").endedAsTriggered();
    }

    @Check(id = "files/kept-when-hook-halts", clause = KEPT_AT_ABNORMAL_END)
    void haltInHookPreventsDeletion(Jvm jvm) {
        assertThat(jvm.launch(HookHaltsBeforeDeletion.class).release("cleanup").run())
                .left("doomed")
                .exitedWith(0);
    }

    @Check(
            id = "files/reverse-order",
            clause = DELETED_IN_REVERSE,
            under = {RETURN, EXIT})
    void nestedFoldersGoFromTheInside(Jvm jvm, Trigger trigger) {
        assertThat(jvm.run(OuterFirst.class, trigger)).removed("outer");
    }

    @Check(id = "files/order-is-not-improved", clause = DELETED_IN_REVERSE)
    void folderRegisteredLastStays(Jvm jvm) {
        assertThat(jvm.run(InnerFirst.class)).removed("folder/file").left("folder");
    }

    @Check(id = "files/registered-twice", clause = REPEAT_HAS_NO_EFFECT)
    void repeatKeepsItsPlace(Jvm jvm) {
        assertThat(jvm.run(RegisteredTwice.class, RETURN))
                .removed("goes", "stays/file")
                .left("stays")
                .endedAsTriggered();
    }

    @Check(
            id = "files/failures",
            clause = ONLY_THAT_PATH,
            under = {RETURN, EXIT})
    void failureStopsNothing(Jvm jvm, Trigger trigger) {
        assertThat(jvm.run(SomeCannotGo.class, trigger))
                .removed("before", "between", "after", "parent/only-child")
                .left("full/unregistered", "parent")
                .endedAsTriggered()
                .byConvention()
                .neverPrinted("Exception");
    }

    @Check(id = "files/path-not-file", clause = DELETED_AT_NORMAL_END)
    void pathIsResolvedAtTheEnd(Jvm jvm) {
        assertThat(jvm.run(PathNotFile.class))
                .recorded("changed", true)
                .removed("made-later", "replaced")
                .left("moved-here");
    }

    @Check(id = "files/awkward-files", clause = DELETED_AT_NORMAL_END)
    void anyKindOfFileGoes(Jvm jvm) {
        assertThat(jvm.require(Capability.POSIX).run(AwkwardFiles.class))
                .removed(
                        "read-only",
                        "still-open",
                        "absolute",
                        ".hidden, with spaces",
                        "case",
                        "CASE",
                        "hash-Aa",
                        "hash-BB",
                        "folder/case");
    }

    @Check(id = "files/link", clause = LINK_NOT_TARGET)
    void linkGoesAndTargetStays(Jvm jvm) {
        assertThat(jvm.run(LinkRegistered.class)).left("target", "folder").removed("link", "folder-link", "dangling");
    }

    @Check(id = "files/no-cap", clause = DELETED_AT_NORMAL_END)
    void thousandsOfPathsAreTried(Jvm jvm) {
        assertThat(jvm.launch(ManyPaths.class).heavy().run())
                .recorded("trigger")
                .shows("no file is left", run -> run.files().isEmpty(), "files left");
    }

    @Check(
            id = "files/deleted-after-hooks",
            clause = DELETED_AFTER_HOOKS,
            under = {RETURN, EXIT, TERM})
    void hookStillSeesTheFile(Jvm jvm, Trigger trigger) {
        assertThat(jvm.launch(HookReadsFile.class)
                        .endedBy(trigger)
                        .release("cleanup")
                        .run())
                .recorded("still there", true)
                .removed("doomed");
    }

    @Check(
            id = "files/first-registered-in-hook",
            clause = DELETED_AFTER_HOOKS,
            under = {RETURN, EXIT, TERM})
    void hookMakesTheFirstRequest(Jvm jvm, Trigger trigger) {
        assertThat(jvm.launch(HookRegistersFirstFile.class)
                        .endedBy(trigger)
                        .release("cleanup")
                        .run())
                .finished("cleanup")
                .removed("late");
    }

    @Check(id = "files/another-registered-in-hook", clause = DELETED_AFTER_HOOKS)
    void hooksRequestJoinsTheOrder(Jvm jvm) {
        assertThat(jvm.launch(HookRegistersAnotherFile.class)
                        .endedBy(EXIT)
                        .release("cleanup")
                        .run())
                .finished("cleanup")
                .removed("early");
    }

    @Check(id = "files/deleted-when-hook-throws", clause = DELETED_AT_NORMAL_END)
    void throwingHookCostsNoFile(Jvm jvm) {
        assertThat(jvm.run(HookFailsBeforeDeletion.class, EXIT))
                .recorded("failing threw")
                .removed("doomed");
    }

    @Check(
            id = "files/deleted-when-hook-cannot-start",
            clause = DELETED_AT_NORMAL_END,
            under = {RETURN, EXIT})
    void unstartableHookCostsNoFile(Jvm jvm, Trigger trigger) {
        assertThat(jvm.run(HookCannotStartBeforeDeletion.class, trigger))
                .removed("doomed")
                .endedAsTriggered();
    }

    @Check(
            id = "files/unflushed",
            clause = BUFFERS_ARE_NOT_FLUSHED,
            under = {RETURN, EXIT, HALT, TERM})
    void bufferedOutputIsLost(Jvm jvm, Trigger trigger) {
        assertThat(jvm.run(UnflushedOutput.class, trigger))
                .printed("no line end")
                .neverPrinted("in the buffer")
                .shows(
                        "only the unbuffered file has its byte",
                        run -> run.files().equals(Map.of("direct", 1L, "buffered", 0L)),
                        "other sizes");
    }

    @Check(id = "files/deleted-on-negative-exit", clause = DELETED_AT_NORMAL_END)
    void fileGoesWhateverTheStatus(Jvm jvm) {
        assertThat(jvm.run(EndsWithStatus.class, "exit", "-1"))
                .removed("doomed")
                .ended();
    }

    @Check(id = "files/kept-on-halt-zero", clause = KEPT_AT_ABNORMAL_END)
    void successfulHaltIsNoNormalEnd(Jvm jvm) {
        assertThat(jvm.run(EndsWithStatus.class, "halt", "0")).left("doomed").exitedWith(0);
    }

    @Check(id = "files/reverse-order-on-term", clause = DELETED_AFTER_SIGNAL)
    void signalKeepsTheOrder(Jvm jvm) {
        assertThat(jvm.run(OuterFirst.class, TERM)).removed("outer");
    }

    @Check(id = "files/registered-concurrently", clause = DELETED_AT_NORMAL_END)
    void anyThreadMayRegister(Jvm jvm) {
        jvm.sample(ThreadsRegisterAtOnce.class)
                .allow(outcome(
                        "all deleted",
                        run -> run.neverRecorded("registrar threw")
                                .shows("no file is left", seen -> seen.files().isEmpty(), "files left")));
    }

    @Check(id = "files/user-dir-changes", clause = ONLY_THAT_PATH)
    void propertyDoesNotMoveThePath(Jvm jvm) {
        assertThat(jvm.run(UserDirChanges.class))
                .byConvention()
                .removed("doomed")
                .left("elsewhere/doomed");
    }

    @Check(id = "files/denied", clause = DELETION_CAN_BE_DENIED)
    void deniedRequestDeletesNothing(Jvm jvm) {
        assertThat(jvm.launch(DeletionDenied.class)
                        .options("-Djava.security.manager=" + Guard.class.getName())
                        .run())
                .recorded("caught", "SecurityException")
                .left("kept");
    }
}
