package dev.exeunt.observe;

import dev.exeunt.harness.CannotJudge;
import dev.exeunt.harness.Child;
import dev.exeunt.harness.Jvm;
import dev.exeunt.harness.Launch;
import dev.exeunt.harness.Run;
import dev.exeunt.harness.Sampling;
import dev.exeunt.harness.jdk.Capability;
import dev.exeunt.harness.jdk.Target;
import dev.exeunt.harness.process.Session;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One run of the program on one target. */
final class ObservedRun {
    private final Session session;
    private final Plan plan;
    private final Target target;
    private final Output output;
    private final Story story = new Story();
    private @Nullable Ending ending;

    ObservedRun(Session session, Plan plan, Target target) {
        this.session = session;
        this.plan = plan;
        this.target = target;
        Cue cue = plan.cue();
        output = new Output(cue == null ? null : cue.line());
    }

    ObservedRun withoutAgent(String reason) {
        story.goBlind(reason);
        return this;
    }

    Finding carryOut(List<String> command, Path agentJar, Consumer<String> notes) {
        Cue cue = plan.cue();
        LocalPort port = cue == null ? null : cue.port();
        if (port != null && port.isOpen()) {
            throw new CannotJudge(port.alreadyOpen());
        }
        try (AgentLink link = new AgentLink(session.scratch())) {
            List<String> words = options(agentJar, link);
            words.addAll(command);
            Launch launch = new Jvm(session, target, Sampling.BRIEF)
                    .java(words.toArray(String[]::new))
                    .in(plan.program().directory())
                    .tap(output::nextTap)
                    .endedAfterSteps()
                    .then(child -> watch(child, link));
            Run run = launch.run();
            if (session.diskIsFull()) {
                throw new CannotJudge("the disk that holds the scratch folder is full");
            }
            if (!story.isWatched()) {
                story.goBlind("it did not start");
            }
            boolean couldLook = story.isWatched() || (target.has(Capability.HOTSPOT) && target.has(Capability.LINUX));
            Finding finding =
                    new Assessment(plan, run, output, story, Objects.requireNonNull(ending)).finding(couldLook);
            if (plan.agent() && finding.verdict().judged() && !finding.watched()) {
                notes.accept("the agent cannot show the hooks on " + target.id() + ": " + story.blindness());
            }
            return finding;
        } catch (IOException e) {
            throw new CannotJudge("cannot write to the scratch folder", e);
        }
    }

    private List<String> options(Path agentJar, AgentLink link) {
        List<String> options = new ArrayList<>();
        if (target.has(Capability.HOTSPOT)) {
            // Makes a thread dump say who owns each java.util.concurrent lock, and does nothing else.
            options.add("-XX:+PrintConcurrentLocks");
        }
        if (!plan.agent()) {
            story.goBlind("--no-agent");
        } else if (!target.has(Capability.AGENTS)) {
            story.goBlind("it lacks the module java.instrument");
        } else if (agentJar.toString().contains("=")) {
            story.goBlind("no JVM loads an agent from a temporary folder with = in its path");
        } else if (story.blindness() == null) {
            options.add("-javaagent:" + agentJar + "=" + link.folder());
        }
        return options;
    }

    private void watch(Child child, AgentLink link) throws IOException {
        Subject subject = new Subject(child, link, output, story, target.has(Capability.HOTSPOT));
        ending = new Vigil(plan, subject, output, story).keep();
    }
}
