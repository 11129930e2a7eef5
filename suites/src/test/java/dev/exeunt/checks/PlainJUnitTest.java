package dev.exeunt.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import dev.exeunt.checks.halt.HaltChecks;
import dev.exeunt.clauses.ExitClauses;
import dev.exeunt.fixtures.hooks.NoHooks;
import dev.exeunt.harness.CannotJudge;
import dev.exeunt.harness.Jvm;
import org.junit.jupiter.api.Test;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

/** Checks run as an IDE runs them: by a launcher that knows nothing of Exeunt. */
class PlainJUnitTest {
    static class Vacuous {
        @Check(id = "exit/vacuous", clause = ExitClauses.EXIT_GIVES_STATUS)
        void assertsNothing(Jvm jvm) {
            jvm.run(NoHooks.class);
        }
    }

    @Test
    void checksRunOnTheConfiguredJdk() {
        TestExecutionSummary summary = run(HaltChecks.class);

        assertThat(summary.getFailures()).isEmpty();
        assertThat(summary.getTestsSucceededCount())
                .isEqualTo(Catalogue.checks().stream()
                        .filter(check -> check.method().getDeclaringClass() == HaltChecks.class)
                        .count());
    }

    @Test
    void checkThatAssertsNothingIsAnError() {
        assertThat(run(Vacuous.class).getFailures())
                .singleElement()
                .extracting(TestExecutionSummary.Failure::getException)
                .isInstanceOf(CannotJudge.class);
    }

    private static TestExecutionSummary run(Class<?> checks) {
        SummaryGeneratingListener listener = new SummaryGeneratingListener();
        LauncherFactory.create()
                .execute(
                        LauncherDiscoveryRequestBuilder.request()
                                .selectors(selectClass(checks))
                                .configurationParameter("exeunt.jdks", System.getProperty("java.home"))
                                .build(),
                        listener);
        return listener.getSummary();
    }
}
