package dev.exeunt.harness.jdk;

import static dev.exeunt.harness.process.Futures.join;

import dev.exeunt.harness.process.Futures;
import dev.exeunt.harness.process.Session;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Turns paths and variants into probed targets. */
public final class Targets {
    private record Probed(JavaCommand java, Facts facts) {}

    private Targets() {}

    /**
     * With no paths, takes {@code TEST_JDK_HOME} if it is set, and else every JDK found on this machine.
     *
     * @param warnings told of each JDK that was only found, and is left out
     * @throws UnusableJdk if a JDK that was named cannot be tested, or there is none at all
     */
    public static List<Target> resolve(
            Session session, List<String> paths, List<Variant> variants, Consumer<String> warnings) {
        String testHome = System.getenv().getOrDefault("TEST_JDK_HOME", "");
        List<String> named = paths.isEmpty() && !testHome.isBlank() ? List.of(testHome) : paths;
        List<Probed> jdks = named.isEmpty() ? probeFound(session, warnings) : probeNamed(session, named);

        TargetIds ids = new TargetIds();
        List<CompletableFuture<Target>> targets = new ArrayList<>();
        for (Probed jdk : jdks) {
            String id = ids.next(jdk.facts());
            if (variants.isEmpty()) {
                targets.add(CompletableFuture.completedFuture(new Target(id, jdk.java(), jdk.facts(), null, null)));
            }
            variants.forEach(variant -> targets.add(inParallel(() -> vary(session, id, jdk, variant))));
        }
        return targets.stream().map(Futures::join).toList();
    }

    private static List<Probed> probeNamed(Session session, List<String> paths) {
        Map<Path, JavaCommand> commands = new LinkedHashMap<>();
        paths.stream()
                .map(JavaCommand::of)
                .forEach(java -> commands.putIfAbsent(java.executable().normalize(), java));
        return probeAll(session, commands.values()).stream().map(Futures::join).toList();
    }

    private static List<Probed> probeFound(Session session, Consumer<String> warnings) {
        // A shim or a wrapper on the PATH shows which JDK it leads to only when it runs.
        Map<String, Probed> byHome = new LinkedHashMap<>();
        for (CompletableFuture<Probed> probing :
                probeAll(session, JdkFinder.onThisMachine(warnings).find())) {
            try {
                Probed jdk = join(probing);
                byHome.putIfAbsent(
                        jdk.facts().property("java.home") + jdk.facts().property("java.vm.name"), jdk);
            } catch (UnusableJdk e) {
                warnings.accept("left out " + e.getMessage());
            }
        }
        if (byHome.isEmpty()) {
            throw new UnusableJdk("this machine", "no usable JDK was found; name one, or set TEST_JDK_HOME");
        }
        return byHome.values().stream()
                .sorted(Comparator.comparingInt(jdk -> jdk.facts().version().feature()))
                .toList();
    }

    private static List<CompletableFuture<Probed>> probeAll(Session session, Collection<JavaCommand> commands) {
        return commands.stream()
                .map(java -> inParallel(() -> new Probed(java, Prober.probe(session, java, List.of()))))
                .toList();
    }

    private static Target vary(Session session, String baseId, Probed jdk, Variant variant) {
        String id = baseId + "+" + variant.name();
        try {
            return new Target(id, jdk.java(), Prober.probe(session, jdk.java(), variant.options()), variant, null);
        } catch (UnusableJdk e) {
            return new Target(id, jdk.java(), jdk.facts(), variant, Prober.reason(e, jdk.java()));
        }
    }

    private static <T> CompletableFuture<T> inParallel(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, task -> new Thread(task, "probe").start());
    }
}
