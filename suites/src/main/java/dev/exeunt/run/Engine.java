package dev.exeunt.run;

import dev.exeunt.checks.Agenda;
import dev.exeunt.checks.CheckCase;
import dev.exeunt.checks.Trial;
import dev.exeunt.harness.Sampling;
import dev.exeunt.harness.process.Session;
import dev.exeunt.reports.model.Result;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.ClassOrderer;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.engine.CancellationToken;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.store.Namespace;
import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherExecutionRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs trials in parallel as Jupiter tests. */
public final class Engine {
    private final Session session;
    private final Judge judge;
    private final CancellationToken cancellation = CancellationToken.create();

    public Engine(Session session, Judge judge) {
        this.session = session;
        this.judge = judge;
    }

    /**
     * Returns results in the order of the trials. If the session is cancelled, those that were not done have none.
     *
     * @param threads how many trials may be under way at once; the session limits how many of them are busy
     */
    public List<Result> run(
            List<Trial> trials, Function<CheckCase, Sampling> sampling, int threads, Consumer<Result> onResult) {
        Agenda agenda = new Agenda(session, trials, sampling);
        ResultListener listener = new ResultListener(agenda, judge, onResult);
        session.onCancel(cancellation::cancel);
        try (LauncherSession junit = LauncherFactory.openSession(onlyJupiter())) {
            junit.getStore().put(Namespace.create(Agenda.NAMESPACE), Agenda.class, agenda);
            TestPlan plan = junit.getLauncher()
                    .discover(LauncherDiscoveryRequestBuilder.request()
                            .selectors(agenda.methods().stream()
                                    .map(method -> DiscoverySelectors.selectMethod(method.getDeclaringClass(), method))
                                    .toList())
                            .enableImplicitConfigurationParameters(false)
                            .configurationParameters(configuration(threads))
                            .build());
            junit.getLauncher()
                    .execute(LauncherExecutionRequestBuilder.request(plan)
                            .listeners(listener)
                            .cancellationToken(cancellation)
                            .build());
        }
        return trials.stream()
                .flatMap(trial -> listener
                        .resultOf(trial)
                        .or(() -> session.isCancelled() ? Optional.empty() : Optional.of(listener.errorFor(trial)))
                        .stream())
                .toList();
    }

    private static LauncherConfig onlyJupiter() {
        return LauncherConfig.builder()
                .enableTestEngineAutoRegistration(false)
                .enableLauncherSessionListenerAutoRegistration(false)
                .enableLauncherDiscoveryListenerAutoRegistration(false)
                .enablePostDiscoveryFilterAutoRegistration(false)
                .enableTestExecutionListenerAutoRegistration(false)
                .addTestEngines(new JupiterTestEngine())
                .build();
    }

    private static Map<String, String> configuration(int threads) {
        String parallel = "junit.jupiter.execution.parallel.";
        return Map.of(
                parallel + "enabled",
                "true",
                parallel + "mode.default",
                "concurrent",
                // The default executor adds threads whenever tests block, and these always do.
                parallel + "config.executor-service",
                "worker_thread_pool",
                parallel + "config.strategy",
                "fixed",
                parallel + "config.fixed.parallelism",
                Integer.toString(threads),
                "junit.jupiter.testclass.order.default",
                ClassOrderer.OrderAnnotation.class.getName(),
                "junit.platform.stacktrace.pruning.enabled",
                "false");
    }
}
