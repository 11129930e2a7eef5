package dev.exeunt.checks.jni;

import dev.exeunt.harness.Jvm;
import dev.exeunt.harness.Launch;
import dev.exeunt.harness.jdk.Capability;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The C fixtures that a JVM loads as agents. A child finds them in a folder beside its own. */
public enum Library {
    WATCHER,
    METHODS,
    TERMINAL,
    HANDOVER;

    static final String FOLDER = "native";

    /** Adds this library to a launch. The check is skipped where the library cannot be built. */
    public Launch load(Jvm jvm, Launch launch, String option) {
        jvm.require(Capability.LINUX);
        return launch.needing(() -> NativeBuild.install(jvm))
                .options(agentPath() + (option.isEmpty() ? "" : "=" + option));
    }

    /** Prepares to run a fixture with this library. */
    public Launch launch(Jvm jvm, Class<?> fixture, String... arguments) {
        return load(jvm, jvm.launch(fixture, arguments), "");
    }

    /** The sources behind these arguments of {@code java}, such as {@code jni/watcher.c}. */
    public static List<String> sourcesIn(List<String> arguments) {
        return Arrays.stream(values())
                .filter(library -> arguments.stream().anyMatch(argument -> argument.startsWith(library.agentPath())))
                .map(library -> library == HANDOVER ? NativeBuild.EMBEDDER : library.source())
                .map(source -> NativeBuild.PACKAGE + source)
                .toList();
    }

    String source() {
        return name().toLowerCase(Locale.ROOT) + ".c";
    }

    String binary() {
        return name().toLowerCase(Locale.ROOT) + ".so";
    }

    private String agentPath() {
        return "-agentpath:../" + FOLDER + "/" + binary();
    }
}
