package dev.exeunt.observe;

import static dev.exeunt.harness.process.Futures.join;

import dev.exeunt.harness.CannotJudge;
import dev.exeunt.harness.jdk.JavaCommand;
import dev.exeunt.harness.jdk.Target;
import dev.exeunt.harness.process.Host;
import dev.exeunt.harness.process.Session;
import dev.exeunt.reports.model.Authority;
import dev.exeunt.reports.model.CheckInfo;
import dev.exeunt.reports.model.ClauseInfo;
import dev.exeunt.reports.model.Evidence;
import dev.exeunt.reports.model.Result;
import dev.exeunt.reports.model.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;
import org.opentest4j.TestAbortedException;

/** Carries out a {@link Plan} on every target. */
public final class Observer {
    public static final CheckInfo CHECK = new CheckInfo(
            "observe/program",
            new ClauseInfo(
                    "The program ends, in time, and in the same way on every target.",
                    Authority.OBSERVED,
                    "exeunt observe",
                    null,
                    null));

    private final Session session;
    private final Plan plan;
    private final Consumer<String> progress;
    private final Consumer<String> notes;

    /** The first listener hears of each target as its turn comes, the second of what limits a result. */
    public Observer(Session session, Plan plan, Consumer<String> progress, Consumer<String> notes) {
        this.session = session;
        this.plan = plan;
        this.progress = progress;
        this.notes = notes;
    }

    /** Targets that are cut short have no result. */
    public List<Result> observe(List<Target> targets, int atOnce, Function<Target, String> repeat) {
        ExecutorService turns = Executors.newFixedThreadPool(atOnce);
        try {
            Path agentJar = AgentJar.writeInto(session);
            Map<JavaCommand, CompletableFuture<Compilation.Product>> products = prepare(targets);
            Map<Target, CompletableFuture<Optional<Finding>>> pending = new LinkedHashMap<>();
            for (Target target : targets) {
                pending.put(
                        target,
                        CompletableFuture.supplyAsync(
                                () -> turn(target, Objects.requireNonNull(products.get(target.java())), agentJar),
                                turns));
            }
            Map<Target, Finding> findings = new LinkedHashMap<>();
            pending.forEach((target, finding) -> join(finding).ifPresent(found -> findings.put(target, found)));
            return results(findings, repeat);
        } catch (IOException e) {
            throw new CannotJudge("cannot write to the scratch folder", e);
        } finally {
            turns.shutdown();
        }
    }

    /** Compiles for all targets before any runs, so that no compiler takes a core from a shutdown that is being timed. */
    private Map<JavaCommand, CompletableFuture<Compilation.Product>> prepare(List<Target> targets) throws IOException {
        Program program = plan.program();
        SourceLaunch source = program.source();
        Function<Target, Compilation.Product> build = source == null
                ? target -> new Compilation.Product(program.words(), null)
                : new Compilation(session, program.directory(), source, targets)::compileFor;
        Map<JavaCommand, CompletableFuture<Compilation.Product>> products = new HashMap<>();
        for (Target target : targets) {
            products.computeIfAbsent(
                    target.java(),
                    java -> CompletableFuture.supplyAsync(
                            () -> build.apply(target), task -> new Thread(task, "compile").start()));
        }
        CompletableFuture.allOf(products.values().toArray(CompletableFuture[]::new))
                .exceptionally(reportedInItsTurn -> null)
                .join();
        return products;
    }

    private Optional<Finding> turn(Target target, CompletableFuture<Compilation.Product> building, Path agentJar) {
        try {
            Compilation.Product product = join(building);
            Cue cue = plan.cue();
            Optional<String> obstacle = Optional.ofNullable(product.refusal())
                    .or(() -> cue == null ? Optional.empty() : Host.obstacleTo(cue.signal()));
            if (obstacle.isPresent()) {
                return Optional.of(Finding.unjudged(Verdict.SKIP, obstacle.get(), List.of()));
            }
            if (session.isCancelled()) {
                return Optional.empty();
            }
            progress.accept(target.id());
            return Optional.of(run(target, product.command(), agentJar));
        } catch (TestAbortedException e) {
            return Optional.of(Finding.unjudged(Verdict.SKIP, String.valueOf(e.getMessage()), List.of()));
        } catch (CannotJudge e) {
            return Optional.of(Finding.unjudged(Verdict.ERROR, String.valueOf(e.getMessage()), List.of()));
        } catch (CancellationException e) {
            return Optional.empty();
        }
    }

    private Finding run(Target target, List<String> command, Path agentJar) {
        Finding finding = new ObservedRun(session, plan, target).carryOut(command, agentJar, notes);
        if (!plan.agent() || !finding.vmRefused()) {
            return finding;
        }
        // Some options, such as those that write a class archive, cannot be combined with any agent.
        return new ObservedRun(session, plan, target)
                .withoutAgent("the JVM does not start with an agent and these options")
                .carryOut(command, agentJar, notes);
    }

    private List<Result> results(Map<Target, Finding> findings, Function<Target, String> repeat) {
        List<Finding> judged = findings.values().stream()
                .filter(finding -> finding.verdict().judged())
                .toList();
        List<Finding> watched = judged.stream().filter(Finding::watched).toList();
        // A target that could not take the agent must not differ from the others for that alone.
        boolean brief = watched.size() < judged.size()
                && watched.stream().map(Finding::outcome).distinct().count() == 1;
        Duration within = plan.within();
        String expected =
                "the program ends" + (within == null ? "" : " within " + Clock.spell(within) + " of the trigger");
        List<Result> results = new ArrayList<>();
        findings.forEach((target, finding) -> results.add(new Result(
                CHECK.id(),
                target.id(),
                finding.verdict(),
                false,
                null,
                brief ? finding.outcome().brief() : finding.outcome().full(),
                finding.verdict().judged() ? expected : "",
                finding.actual(),
                Map.of(),
                repeat.apply(target),
                finding.runs().stream().mapToLong(Evidence::micros).sum() / 1000,
                finding.runs())));
        return results;
    }
}
