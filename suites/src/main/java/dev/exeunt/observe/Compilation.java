package dev.exeunt.observe;

import dev.exeunt.fixtures.agent.SourceCompiler;
import dev.exeunt.fixtures.agent.SourceCompiler.Ending;
import dev.exeunt.harness.CannotJudge;
import dev.exeunt.harness.Jvm;
import dev.exeunt.harness.Run;
import dev.exeunt.harness.Sampling;
import dev.exeunt.harness.jdk.Capability;
import dev.exeunt.harness.jdk.Target;
import dev.exeunt.harness.jdk.Targets;
import dev.exeunt.harness.jdk.UnusableJdk;
import dev.exeunt.harness.process.Session;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Compiles a source file for each target: with the target's own compiler, or for a bare JRE with the nearest one. */
final class Compilation {
    private static final Duration LIMIT = Duration.ofMinutes(2);

    /** The words that run the program, or why there are none. */
    record Product(List<String> command, @Nullable String refusal) {
        static Product refused(String reason) {
            return new Product(List.of(), reason);
        }
    }

    private record Report(Ending ending, String messages, Path classes) {}

    private final Session session;
    private final Path directory;
    private final SourceLaunch launch;
    private final List<Target> targets;
    private final Path source;
    private @Nullable List<Target> lenders;

    Compilation(Session session, Path directory, SourceLaunch launch, List<Target> targets) throws IOException {
        this.session = session;
        this.directory = directory;
        this.launch = launch;
        this.targets = targets;
        String text = SourceText.read(directory, launch.file());
        Path folder = Files.createDirectory(session.scratch().resolve("source"));
        source = Files.writeString(folder.resolve(Path.of(launch.file()).getFileName()), text);
    }

    Product compileFor(Target target) {
        int release = release(target);
        if (launch.level().orElse(release) > release) {
            return Product.refused("Java " + release + " does not know --source "
                    + launch.level().get());
        }
        try {
            Report own = compile(target, release);
            if (own.ending() != Ending.UNABLE) {
                return product(own, "");
            }
            for (Target lender : lenders(release)) {
                Report borrowed = compile(lender, release);
                if (borrowed.ending() != Ending.UNABLE) {
                    return product(borrowed, " with the compiler of " + lender.id());
                }
            }
            return Product.refused("no JDK here can compile " + launch.file() + " for it: " + own.messages());
        } catch (IOException e) {
            throw new CannotJudge("cannot compile " + launch.file(), e);
        }
    }

    private Product product(Report report, String by) throws IOException {
        if (report.ending() == Ending.REJECTED) {
            return Product.refused(launch.file() + " does not compile" + by + ":\n" + report.messages());
        }
        Optional<String> main =
                MainClass.among(report.classes(), source.getFileName().toString());
        return main.map(name -> new Product(launch.command(report.classes(), name), null))
                .orElse(Product.refused(launch.file() + " declares no class"));
    }

    private Report compile(Target compiler, int release) throws IOException {
        Path classes = Files.createTempDirectory(session.scratch(), "compiled-");
        Path report = classes.resolveSibling(classes.getFileName() + ".report");
        List<String> words = new ArrayList<>();
        if (compiler.has(Capability.HOTSPOT)) {
            words.add("-XX:TieredStopAtLevel=1");
        }
        // The compiler takes its JVM's class path, in which the launcher has expanded the wildcards.
        words.addAll(List.of("-cp", launch.classPath(session.fixtures().path()), SourceCompiler.class.getName()));
        words.addAll(List.of(source.toString(), report.toString(), "-d", classes.toString()));
        words.addAll(launch.compilerOptions(release(compiler), release));
        Target plain = new Target(compiler.id(), compiler.java(), compiler.facts(), null, null);
        Run run = new Jvm(session, plain, Sampling.BRIEF)
                .java(words.toArray(String[]::new))
                .in(directory)
                .endedAfterSteps()
                .then(child -> {
                    Clock clock = new Clock();
                    child.await(() -> Files.exists(report) || clock.now() > Clock.micros(LIMIT));
                })
                .run();
        if (!Files.exists(report)) {
            return new Report(Ending.UNABLE, ("its compiler failed\n" + run.stderr()).strip(), classes);
        }
        String[] parts = Files.readString(report).split("\n", 2);
        return new Report(Ending.valueOf(parts[0]), parts[1].strip(), classes);
    }

    /** The same release first, then later ones, which can compile for it, and last those that know less. */
    private synchronized List<Target> lenders(int release) {
        if (lenders == null) {
            lenders = new ArrayList<>(targets);
            for (List<String> paths : List.of(List.of(System.getProperty("java.home")), List.<String>of())) {
                try {
                    lenders.addAll(Targets.resolve(session, paths, List.of(), warning -> {}));
                } catch (UnusableJdk none) {
                    // The others may do.
                }
            }
        }
        return lenders.stream()
                .filter(lender -> lender.has(Capability.COMPILER) || release(lender) == 8)
                .sorted(Comparator.comparing((Target lender) -> release(lender) < release)
                        .thenComparing(lender -> Math.abs(release(lender) - release)))
                .toList();
    }

    private static int release(Target target) {
        return target.version().feature();
    }
}
