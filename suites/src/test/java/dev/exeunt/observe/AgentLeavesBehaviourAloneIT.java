package dev.exeunt.observe;

import static org.assertj.core.api.Assertions.assertThat;

import dev.exeunt.cli.Cli;
import dev.exeunt.fixtures.agent.Agent;
import dev.exeunt.fixtures.agent.Note;
import dev.exeunt.fixtures.hooks.NoHooks;
import dev.exeunt.harness.Jvm;
import dev.exeunt.harness.Sampling;
import dev.exeunt.harness.jdk.Target;
import dev.exeunt.harness.process.Session;
import dev.exeunt.reports.model.Evidence;
import dev.exeunt.reports.model.Result;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Runs the catalogue's fixtures with and without the agent. */
class AgentLeavesBehaviourAloneIT {
    static final List<Target> TARGETS = Stage.TARGETS;
    private static final String TOPICS = System.getProperty("exeunt.agentTopics", "exit,halt,hooks,threads");

    /** In other checks, what a bystander records races with the end of the JVM, so their outcome must do. */
    private static final String WITHOUT_A_RACE =
            "exit/(runs-hooks|status-.*|from-handler|from-initializer|no-finally-in-caller-.*)"
                    + "|halt/skips-hooks-.*|hooks/(awaited|daemon-awaited|each-runs-once|handlers-are-called)-on-.*";

    @TempDir
    Path folder;

    @ParameterizedTest(name = "{index}")
    @FieldSource("TARGETS")
    void sameEventsAndStatus(Target target) throws Exception {
        Path runs = Files.createDirectory(folder.resolve("runs"));
        try (Session session = new Session(1, 1);
                AgentLink link = new AgentLink(session.scratch())) {
            Path jar = AgentJar.writeInto(session);
            new Jvm(session, target, Sampling.BRIEF)
                    .launch(NoHooks.class)
                    .options("-javaagent:" + jar + "=" + link.folder())
                    .then(child -> child.await(() -> {
                        link.pump(note -> {});
                        return false;
                    }))
                    .run();
            // Every JVM of one target asks for the same patches, so each gets those answers in advance.
            String java = target.java().executable().toString();
            String watched = new Cli(folder).script("watched/java", """
                    d='%s'/$$; mkdir "$d"; ln -s '%s' "$d"; : >"$d/%s"
                    exec '%s' "-javaagent:%s=$d" "$@"
                    """.formatted(
                            runs, link.folder().resolve(Agent.PATCHES), Agent.REQUESTS, java, jar));

            Map<String, String> with = behaviour(watched);
            Map<String, String> without = behaviour(java);

            assertThat(with.keySet())
                    .filteredOn(check -> check.matches(WITHOUT_A_RACE))
                    .hasSizeGreaterThan(20);
            assertThat(without.keySet())
                    .allSatisfy(
                            check -> assertThat(with.get(check)).as(target.id()).isEqualTo(without.get(check)));
            assertThat(runs.toFile().listFiles())
                    .filteredOn(run -> kinds(run).contains(Note.Kind.READY))
                    .hasSizeGreaterThan(with.size() / 2);
        }
    }

    private Map<String, String> behaviour(String java) throws Exception {
        Cli cli = new Cli(folder);
        cli.run("run", "--jdk", java, "--only", TOPICS);
        Map<String, String> behaviour = new TreeMap<>();
        cli.results().results().forEach(result -> behaviour.put(result.check(), describe(result)));
        return behaviour;
    }

    private static String describe(Result result) {
        Stream<Evidence> runs = result.check().matches(WITHOUT_A_RACE) ? result.runs().stream() : Stream.empty();
        return result.behaviour()
                + runs.map(run -> run.status() + " " + events(run)).toList();
    }

    /** Hooks start in any order. */
    private static List<String> events(Evidence run) {
        return run.events().stream()
                .map(event -> event.thread() + ": " + event.name() + " " + event.detail())
                .sorted()
                .toList();
    }

    private static List<Note.Kind> kinds(File run) {
        List<Note.Kind> kinds = new ArrayList<>();
        try {
            ByteBuffer notes = ByteBuffer.wrap(Files.readAllBytes(run.toPath().resolve(Agent.NOTES)));
            while (notes.hasRemaining()) {
                byte[] body = new byte[notes.getInt()];
                notes.get(body);
                kinds.add(Note.decode(body).kind);
            }
        } catch (IOException neverStarted) {
            return List.of();
        }
        return kinds;
    }
}
