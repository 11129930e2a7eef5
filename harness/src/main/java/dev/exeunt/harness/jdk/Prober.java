package dev.exeunt.harness.jdk;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.exeunt.fixtures.Probe;
import dev.exeunt.fixtures.Protocol;
import dev.exeunt.harness.CannotJudge;
import dev.exeunt.harness.Event;
import dev.exeunt.harness.process.ChildProcess;
import dev.exeunt.harness.process.Command;
import dev.exeunt.harness.process.FixtureFolder;
import dev.exeunt.harness.process.Host;
import dev.exeunt.harness.process.Limits;
import dev.exeunt.harness.process.Remains;
import dev.exeunt.harness.process.Session;
import java.net.URLDecoder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Learns what a JVM is by running it. Nothing is cached, so a rebuilt JDK is never mistaken for the old one. */
public final class Prober {
    private static final Limits LIMITS = new Limits(Duration.ofSeconds(10), Duration.ofSeconds(20));
    private static final int MESSAGE_LIMIT = 200;

    private Prober() {}

    /** What the JVM says against these options, if it will not start with them. */
    public static Optional<String> refusal(Session session, JavaCommand java, List<String> options) {
        try {
            probe(session, java, options);
            return Optional.empty();
        } catch (UnusableJdk e) {
            return Optional.of(reason(e, java));
        }
    }

    static String reason(UnusableJdk failure, JavaCommand java) {
        return String.valueOf(failure.getMessage()).substring(java.given().length() + 2);
    }

    static Facts probe(Session session, JavaCommand java, List<String> options) {
        session.fixtures().path();
        try (ChildProcess child = session.reserve(0)) {
            List<String> command = new ArrayList<>(List.of(java.executable().toString()));
            command.addAll(options);
            command.addAll(List.of(child.eventsOption(true), "-cp", FixtureFolder.CLASS_PATH, Probe.class.getName()));
            Arrays.stream(Capability.values())
                    .map(Capability::feature)
                    .filter(name -> !name.isEmpty())
                    .forEach(command::add);
            long start = System.nanoTime();
            child.start(new Command(command, child.folder(), LIMITS));
            boolean ready = child.await(Protocol.READY);
            // Lost events would otherwise be blamed on the JDK.
            if (session.diskIsFull()) {
                throw new CannotJudge("the disk that holds " + session.scratch() + " is full");
            }
            if (!ready) {
                throw new UnusableJdk(java.given(), explain(child.finish()));
            }
            return facts(java, child, Duration.ofNanos(System.nanoTime() - start));
        }
    }

    private static Facts facts(JavaCommand java, ChildProcess child, Duration startUp) {
        Map<String, String> properties = new HashMap<>();
        Set<Capability> capabilities = EnumSet.noneOf(Capability.class);
        for (Event event : child.events()) {
            if (event.name().equals(Probe.HAS)) {
                Arrays.stream(Capability.values())
                        .filter(one -> one.feature().equals(event.detail()))
                        .forEach(capabilities::add);
            } else {
                // The recorder cuts long details, possibly within an escape.
                properties.put(event.name(), URLDecoder.decode(event.detail().replaceFirst("%.?$", ""), UTF_8));
            }
        }
        String vm = properties.getOrDefault("java.vm.name", "");
        if (!vm.contains("J9") && (vm.contains("HotSpot") || vm.contains("OpenJDK") || vm.contains("GraalVM"))) {
            capabilities.add(Capability.HOTSPOT);
        }
        if (Host.POSIX) {
            capabilities.add(Capability.POSIX);
        }
        if ("Linux".equals(properties.get("os.name"))) {
            capabilities.add(Capability.LINUX);
        }
        String text = properties.getOrDefault("java.version", "");
        JavaVersion version = JavaVersion.parse(text)
                .orElseThrow(() -> new UnusableJdk(java.given(), "cannot read its version, '" + text + "'"));
        if (version.feature() < 8) {
            throw new UnusableJdk(java.given(), "Java " + text + " is older than 8, the oldest that can be tested");
        }
        return new Facts(
                Map.copyOf(properties), version, capabilities, startUp, Limits.forStartUp(startUp, child.cpu()));
    }

    private static String explain(Remains remains) {
        String output = remains.stderr() + "\n" + remains.stdout();
        if (output.contains("UnsupportedClassVersionError")) {
            return "this Java is older than 8, the oldest that can be tested";
        }
        if (remains.status().isEmpty()) {
            return "it hung when asked to run a small program";
        }
        String said = output.lines()
                .map(String::strip)
                .filter(line -> line.length() > 1
                        && !line.startsWith("Error: Could not create")
                        && !line.startsWith("Error: A fatal"))
                .limit(2)
                .collect(Collectors.joining("; "));
        return "it ended with status " + remains.status().getAsInt() + " instead of running a small program"
                + (said.isEmpty() ? "" : ": " + said.substring(0, Math.min(said.length(), MESSAGE_LIMIT)));
    }
}
