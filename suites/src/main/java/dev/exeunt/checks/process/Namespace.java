package dev.exeunt.checks.process;

import dev.exeunt.harness.Jvm;
import dev.exeunt.harness.Launch;
import dev.exeunt.harness.jdk.Capability;
import dev.exeunt.harness.process.Host;
import dev.exeunt.harness.process.Remains;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.opentest4j.TestAbortedException;

/** Starts a child in Linux namespaces of its own. */
public final class Namespace {
    private static final List<String> AS_USER = List.of("--user", "--map-current-user", "--keep-caps");

    private Namespace() {}

    /** The arguments are those of {@code unshare}. The check is skipped where they do not work. */
    public static Launch enter(Jvm jvm, Launch launch, String... arguments) {
        jvm.require(Capability.LINUX);
        List<String> command = new ArrayList<>(List.of("unshare"));
        if (!System.getProperty("user.name").equals("root")) {
            command.addAll(AS_USER);
        }
        command.addAll(List.of(arguments));
        return launch.needing(() -> tryOut(jvm, command)).through(command.toArray(String[]::new));
    }

    private static void tryOut(Jvm jvm, List<String> command) {
        if (Host.find("unshare").isEmpty()) {
            throw new TestAbortedException("needs unshare");
        }
        Remains result = jvm.runTool(
                Stream.concat(command.stream(), Stream.of("/bin/sh", "-c", ":")).toList());
        if (result.status().orElse(1) != 0) {
            throw new TestAbortedException("needs leave to make a namespace: "
                    + result.stderr().lines().findFirst().orElse("unshare failed"));
        }
    }
}
