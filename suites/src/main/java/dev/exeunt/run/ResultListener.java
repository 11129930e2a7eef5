package dev.exeunt.run;

import dev.exeunt.checks.Agenda;
import dev.exeunt.checks.Trial;
import dev.exeunt.harness.CannotJudge;
import dev.exeunt.harness.Jvm;
import dev.exeunt.reports.model.Result;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;

/** Turns JUnit's events into results. A trial that was cut short gets none. */
final class ResultListener implements TestExecutionListener {
    private final Agenda agenda;
    private final Judge judge;
    private final Consumer<Result> onResult;
    private final Map<String, Long> startNanos = new ConcurrentHashMap<>();
    private final Map<Trial, Result> results = Collections.synchronizedMap(new IdentityHashMap<>());
    private volatile Throwable containerFailure = new CannotJudge("JUnit did not run the check");

    ResultListener(Agenda agenda, Judge judge, Consumer<Result> onResult) {
        this.agenda = agenda;
        this.judge = judge;
        this.onResult = onResult;
    }

    @Override
    public void executionStarted(TestIdentifier test) {
        if (test.isTest()) {
            startNanos.put(test.getUniqueId(), System.nanoTime());
        }
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult ending) {
        Throwable thrown = ending.getThrowable().orElse(null);
        Long start = startNanos.remove(test.getUniqueId());
        Optional<Agenda.Begun> begun = agenda.take(test.getUniqueId());
        if (start == null || begun.isEmpty()) {
            if (thrown != null) {
                containerFailure = thrown;
            }
        } else if (!(thrown instanceof CancellationException)) {
            Result result = judge.judge(
                    begun.get().trial(),
                    begun.get().jvm().transcript(),
                    thrown,
                    (System.nanoTime() - start) / 1_000_000);
            results.put(begun.get().trial(), result);
            onResult.accept(result);
        }
    }

    Optional<Result> resultOf(Trial trial) {
        return Optional.ofNullable(results.get(trial));
    }

    /** For a trial that JUnit never reached, although nothing was cancelled. */
    Result errorFor(Trial trial) {
        return judge.judge(trial, Jvm.rehearsal().transcript(), containerFailure, 0);
    }
}
