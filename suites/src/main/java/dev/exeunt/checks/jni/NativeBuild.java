package dev.exeunt.checks.jni;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.exeunt.fixtures.Protocol;
import dev.exeunt.harness.CannotJudge;
import dev.exeunt.harness.Jvm;
import dev.exeunt.harness.jdk.Target;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.opentest4j.TestAbortedException;

/** Puts the C fixtures' binaries in a session's shared folder: from the cache, or by compiling them once. */
final class NativeBuild {
    static final String PACKAGE = "jni/";
    static final String EMBEDDER = "embedder.c";

    private static final String HEADER = "events.h";
    private static final String FAILURE = "failure.txt";
    private static final List<String> LIBRARY_FLAGS = List.of("-shared", "-fPIC", "-pthread", "-ldl");

    private record Unit(String source, String binary, List<String> flags) {}

    /** The embedder has the name by which the harness finds a JVM behind a wrapper script. */
    private static final Unit PROGRAM = new Unit(EMBEDDER, "java", List.of("-pthread", "-ldl"));

    private static final List<Unit> UNITS = Stream.concat(
                    Arrays.stream(Library.values())
                            .map(library -> new Unit(library.source(), library.binary(), LIBRARY_FLAGS)),
                    Stream.of(PROGRAM))
            .toList();

    private NativeBuild() {}

    /** Skips the check if the binaries cannot be built, or this target cannot load them. */
    static void install(Jvm jvm) {
        Toolchain toolchain = Toolchain.findFor(jvm.target());
        try {
            Path folder = buildOnce(jvm, toolchain);
            if (Files.exists(folder.resolve(FAILURE))) {
                throw new TestAbortedException(Files.readString(folder.resolve(FAILURE)));
            }
            if (!Files.isExecutable(folder.resolve(PROGRAM.binary()))) {
                throw new TestAbortedException("needs a temporary folder in which programs may run");
            }
            requireSameProcessor(jvm.target(), folder.resolve(PROGRAM.binary()));
        } catch (IOException e) {
            throw new CannotJudge("cannot build the C fixtures", e);
        }
    }

    private static synchronized Path buildOnce(Jvm jvm, Toolchain toolchain) throws IOException {
        Path folder = jvm.sharedFolder().resolve(Library.FOLDER);
        if (!Files.exists(folder)) {
            Path draft = Files.createTempDirectory(jvm.sharedFolder(), Library.FOLDER);
            try {
                build(jvm, toolchain, draft);
            } catch (TestAbortedException e) {
                Files.writeString(draft.resolve(FAILURE), String.valueOf(e.getMessage()));
            }
            Files.move(draft, folder);
        }
        return folder;
    }

    private static void build(Jvm jvm, Toolchain toolchain, Path folder) throws IOException {
        StringBuilder inputs =
                new StringBuilder(toolchain.fingerprint()).append(UNITS).append(unpack(HEADER, folder));
        for (Unit unit : UNITS) {
            inputs.append(unpack(unit.source(), folder));
        }
        String key = UUID.nameUUIDFromBytes(inputs.toString().getBytes(UTF_8)).toString();
        List<String> binaries = UNITS.stream().map(Unit::binary).toList();
        Optional<BuildCache> cache = BuildCache.ofUser(folder);
        if (cache.isPresent() && cache.get().restore(key, binaries, folder)) {
            return;
        }
        for (Unit unit : UNITS) {
            toolchain.compile(jvm, folder.resolve(unit.source()), folder.resolve(unit.binary()), unit.flags());
        }
        cache.ifPresent(kept -> kept.store(key, binaries, folder));
    }

    private static String unpack(String source, Path folder) throws IOException {
        String text = IOUtils.toString(Objects.requireNonNull(Protocol.class.getResource(PACKAGE + source)), UTF_8);
        Files.writeString(folder.resolve(source), text);
        return text;
    }

    /** A 32-bit or an emulated JDK cannot load what the machine's own compiler makes. */
    private static void requireSameProcessor(Target target, Path binary) throws IOException {
        File launcher = new File(target.facts().property("java.home"), "bin/java");
        String wanted = launcher.canRead() ? processor(launcher.toPath()) : "";
        if (!wanted.isEmpty() && !wanted.equals(processor(binary))) {
            throw new TestAbortedException(
                    "needs a C compiler for " + target.facts().property("os.arch"));
        }
    }

    /** An ELF header's word size and machine; empty for another kind of file. */
    private static String processor(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] header = Arrays.copyOf(in.readNBytes(20), 20);
            return header[0] == 0x7f ? header[4] + " " + header[18] + " " + header[19] : "";
        }
    }
}
