package dev.exeunt.checks.memory;

import static dev.exeunt.clauses.MemoryClauses.COMMAND_ON_OUT_OF_MEMORY;
import static dev.exeunt.clauses.MemoryClauses.CRASH_ON_OUT_OF_MEMORY;
import static dev.exeunt.clauses.MemoryClauses.DUMP_ON_OUT_OF_MEMORY;
import static dev.exeunt.clauses.MemoryClauses.EXIT_ON_OUT_OF_MEMORY;
import static dev.exeunt.clauses.MemoryClauses.ONLY_THE_VMS_OWN_ERRORS;
import static dev.exeunt.fixtures.Trigger.EXIT;
import static dev.exeunt.harness.RunAssert.assertThat;

import dev.exeunt.checks.Check;
import dev.exeunt.fixtures.memory.HookRunsOut;
import dev.exeunt.fixtures.memory.MainRecovers;
import dev.exeunt.harness.Jvm;
import dev.exeunt.harness.Run;
import dev.exeunt.harness.jdk.Capability;
import org.junit.jupiter.api.Order;

@Order(3)
public class OutOfMemoryFlagChecks {
    private static final String EXIT_FLAG = "-XX:+ExitOnOutOfMemoryError";

    @Check(
            id = "memory/exit-flag-fires-for",
            clause = EXIT_ON_OUT_OF_MEMORY,
            with = {"heap", "metaspace", "array-size"})
    void exitFlagEndsJvm(Jvm jvm, String resource) {
        assertThat(Scarcity.flagged(jvm, MainRecovers.class, resource, EXIT_FLAG)
                        .run())
                .neverRecorded("caught")
                .neverStarted("cleanup")
                .exitedWith(3);
    }

    @Check(id = "memory/exit-flag-fires-in-hook", clause = EXIT_ON_OUT_OF_MEMORY)
    void exitFlagCutsShutdownShort(Jvm jvm) {
        Run run = Scarcity.flagged(jvm, HookRunsOut.class, "heap", EXIT_FLAG)
                .endedBy(EXIT)
                .release("starved")
                .run();
        assertThat(run).recorded("starved started").neverFinished("sibling").exitedWith(3);
    }

    @Check(
            id = "memory/exit-flag-ignores",
            clause = ONLY_THE_VMS_OWN_ERRORS,
            with = {"direct-buffers", "threads", "thrown"})
    void exitFlagLetsTheErrorThrough(Jvm jvm, String resource) {
        assertThat(Scarcity.flagged(jvm, MainRecovers.class, resource, EXIT_FLAG)
                        .run())
                .recorded("caught", "OutOfMemoryError")
                .finished("cleanup")
                .exitedWith(0);
    }

    @Check(id = "memory/crash-flag", clause = CRASH_ON_OUT_OF_MEMORY)
    void crashFlagAborts(Jvm jvm) {
        assertThat(Scarcity.flagged(jvm, MainRecovers.class, "heap", "-XX:+CrashOnOutOfMemoryError")
                        .run())
                .neverRecorded("caught")
                .neverStarted("cleanup")
                .shows("an error file is written", Run::crashed, "no error file")
                .exitedWithError();
    }

    @Check(id = "memory/heap-dump-flag", clause = DUMP_ON_OUT_OF_MEMORY)
    void dumpFlagWritesAndGoesOn(Jvm jvm) {
        Run run = Scarcity.flagged(jvm, MainRecovers.class, "array-size", "-XX:+HeapDumpOnOutOfMemoryError")
                .options("-XX:HeapDumpPath=heap.hprof")
                .run();
        assertThat(run)
                .left("heap.hprof")
                .recorded("caught", "OutOfMemoryError")
                .finished("cleanup")
                .exitedWith(0);
    }

    @Check(id = "memory/command-flag", clause = COMMAND_ON_OUT_OF_MEMORY)
    void commandFlagRunsAndGoesOn(Jvm jvm) {
        Run run = Scarcity.flagged(
                        jvm.require(Capability.POSIX),
                        MainRecovers.class,
                        "heap",
                        "-XX:OnOutOfMemoryError=echo >command-ran")
                .run();
        assertThat(run)
                .left("command-ran")
                .recorded("caught", "OutOfMemoryError")
                .finished("cleanup")
                .exitedWith(0);
    }
}
