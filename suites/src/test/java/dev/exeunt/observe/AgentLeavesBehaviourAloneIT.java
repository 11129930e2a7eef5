package dev.exeunt.observe;

import static org.assertj.core.api.Assertions.assertThat;

import dev.exeunt.cli.Cli;
import dev.exeunt.fixtures.Protocol;
import dev.exeunt.fixtures.agent.Agent;
import dev.exeunt.fixtures.agent.Note;
import dev.exeunt.fixtures.hooks.NoHooks;
import dev.exeunt.harness.Jvm;
import dev.exeunt.harness.Sampling;
import dev.exeunt.harness.jdk.Target;
import dev.exeunt.harness.process.Session;
import dev.exeunt.reports.model.EventInfo;
import dev.exeunt.reports.model.Result;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Runs the catalogue's fixtures with and without the agent. */
class AgentLeavesBehaviourAloneIT {
    static final List<Target> TARGETS = Stage.TARGETS;
    private static final String TOPICS = System.getProperty("exeunt.agentTopics", "exit,halt,hooks,threads");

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

            assertThat(with).hasSizeGreaterThan(10);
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

    /** A race, or a hook that is lost, has no fixed events. */
    private static String describe(Result result) {
        boolean byChance = !result.counts().isEmpty() || result.outcome().contains("lost") || result.known();
        return result.behaviour()
                + (byChance
                        ? ""
                        : result.runs().stream()
                                .map(run -> run.status() + " " + awaited(run.events()))
                                .toList());
    }

    /** Hooks start in any order, and what other threads record after the trigger races with the end of the JVM. */
    private static Set<String> awaited(List<EventInfo> events) {
        Set<String> bystanders = events.stream()
                .takeWhile(event -> !event.name().equals(EventInfo.TRIGGER))
                .map(EventInfo::thread)
                .filter(thread -> !thread.equals("main"))
                .collect(Collectors.toSet());
        return events.stream()
                .filter(event ->
                        !bystanders.contains(event.thread()) && !event.name().startsWith(Protocol.WAITS_AT))
                .map(EventInfo::name)
                .collect(Collectors.toCollection(TreeSet::new));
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
