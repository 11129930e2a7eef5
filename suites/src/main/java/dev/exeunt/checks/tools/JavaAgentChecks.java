package dev.exeunt.checks.tools;

import static dev.exeunt.clauses.ExitClauses.EXIT_STARTS_SHUTDOWN;
import static dev.exeunt.clauses.ToolClauses.AGENT_HOOKS_RUN;
import static dev.exeunt.clauses.ToolClauses.AGENT_HOOKS_WITHOUT_MAIN;
import static dev.exeunt.clauses.ToolClauses.PREMAIN_FAILURE_ABORTS;
import static dev.exeunt.fixtures.Trigger.EXIT;
import static dev.exeunt.fixtures.Trigger.RETURN;
import static dev.exeunt.fixtures.Trigger.THROW;
import static dev.exeunt.harness.RunAssert.assertThat;

import dev.exeunt.checks.Check;
import dev.exeunt.checks.launcher.Jars;
import dev.exeunt.fixtures.Trigger;
import dev.exeunt.fixtures.tools.AgentWithHook;
import dev.exeunt.harness.Jvm;
import dev.exeunt.harness.Launch;
import dev.exeunt.harness.jdk.Capability;

public class JavaAgentChecks {
    @Check(id = "tools/agent-hook-runs", clause = AGENT_HOOKS_RUN)
    void agentsHookRunsBesideTheProgramsOwn(Jvm jvm) {
        assertThat(withAgent(jvm, jvm.launch(AgentWithHook.class), RETURN)
                        .endedBy(EXIT)
                        .run())
                .finished("agent's hook", "cleanup")
                .endedAsTriggered();
    }

    @Check(id = "tools/agent-exits", clause = EXIT_STARTS_SHUTDOWN)
    void premainCanExit(Jvm jvm) {
        assertThat(withAgent(jvm, jvm.launch(AgentWithHook.class), EXIT).run())
                .neverRecorded("main ran")
                .finished("agent's hook")
                .exitedWith(EXIT.status());
    }

    @Check(id = "tools/agent-throws", clause = PREMAIN_FAILURE_ABORTS)
    void failedPremainAborts(Jvm jvm) {
        assertThat(withAgent(jvm, jvm.launch(AgentWithHook.class), THROW)
                        .heavy()
                        .run())
                .neverRecorded("main ran")
                .byConvention()
                .neverStarted("agent's hook")
                .exitedWithError();
    }

    @Check(id = "tools/agent-without-main-class", clause = AGENT_HOOKS_WITHOUT_MAIN)
    void agentsHookRunsAfterFailedLaunch(Jvm jvm) {
        assertThat(withAgent(jvm, jvm.java("-cp", ".", "NoSuchClass"), RETURN).run())
                .finished("agent's hook")
                .exitedWith(1);
    }

    private static Launch withAgent(Jvm jvm, Launch launch, Trigger inPremain) {
        jvm.require(Capability.AGENTS);
        return launch.options("-javaagent:agent.jar=" + inPremain)
                .prepare(Jars.of("agent.jar", "Premain-Class: " + AgentWithHook.class.getName(), AgentWithHook.class));
    }
}
