package dev.exeunt.observe;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.exeunt.fixtures.agent.Agent;
import dev.exeunt.fixtures.agent.Note;
import dev.exeunt.reports.model.HookInfo;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.AlphaChars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;

class ParsingTest {
    private static final Path TEMP = Path.of(System.getProperty("java.io.tmpdir"));

    @Provide
    Arbitrary<String> names() {
        return Arbitraries.strings().withChars("ab \"#1é<>()-").ofMaxLength(12);
    }

    @Provide
    Arbitrary<String> dumpLines() {
        return Arbitraries.of(
                        "\"",
                        "\"a\" #1 daemon nid=0x1f",
                        "\"b\" #99999999999999999999",
                        "\"c\" #2 nid=09",
                        "\tat a.B.c(",
                        "\t- locked <0x1> (a X)",
                        "\t- waiting on <0x1> (a X)",
                        "\t- owned by \"a\" #1",
                        "   java.lang.Thread.State: WAITING",
                        "\n",
                        " ")
                .list()
                .ofMaxSize(30)
                .map(parts -> String.join("", parts));
    }

    @Property(seed = "1")
    void notesSurviveHoweverTheyArrive(
            @ForAll @Size(max = 5) List<@StringLength(max = 20) String> texts,
            @ForAll @IntRange(min = 1, max = 50) int piece)
            throws IOException {
        ByteArrayOutputStream sent = new ByteArrayOutputStream();
        texts.forEach(text -> sent.writeBytes(new Note(Note.Kind.THREW, -5, "1", text).encode()));
        List<String> heard = new ArrayList<>();

        try (AgentLink link = new AgentLink(TEMP);
                OutputStream file = Files.newOutputStream(link.folder().resolve(Agent.NOTES))) {
            inPieces(sent.toByteArray(), piece, file, () -> link.pump(note -> heard.add(note.field(1))));
        }

        assertThat(heard).isEqualTo(texts);
    }

    @Property(seed = "1")
    void aDumpGivesBackItsThreadsAndTheOwnerOfALock(@ForAll("names") String waiter, @ForAll("names") String owner) {
        List<JavaThread> threads = DumpParser.parse("""
                "%s" #12 [77] daemon prio=5 tid=0x01 nid=77 waiting for monitor entry  [0x02]
                   java.lang.Thread.State: BLOCKED (on object monitor)
                \tat a.B.c(app@1/B.java:3)
                \t- waiting to lock <0x0a> (a java.lang.Object)

                "VM Thread" os_prio=0 tid=0x03 nid=0x4 runnable

                "%s" #1 prio=5 tid=0x05 nid=0x10 waiting on condition
                   java.lang.Thread.State: TIMED_WAITING (sleeping)
                \tat a.B.d(B.java:9)
                \t- locked <0x0a> (a java.lang.Object)

                "two
                lines" #13 prio=5 nid=0x11 in Object.wait()
                   java.lang.Thread.State: WAITING (on object monitor)
                \tat java.lang.Object.wait(Native Method)
                \t- waiting on <no object reference available>
                \t- locked <0x0a> (a java.lang.Object)
                """.formatted(waiter, owner));

        assertThat(threads).extracting(JavaThread::name).containsExactly(waiter, owner, "two\nlines");
        assertThat(threads.get(0))
                .isEqualTo(new JavaThread(
                        waiter,
                        12,
                        77,
                        true,
                        "BLOCKED",
                        List.of("a.B.c(B.java:3)"),
                        "java.lang.Object",
                        new JavaThread.Owner(owner, 1)));
        assertThat(threads.get(1).nativeId()).isEqualTo(16);
    }

    @Property(seed = "1", tries = 1000)
    void aDamagedDumpInventsNoThread(@ForAll("dumpLines") String text) {
        assertThat(DumpParser.parse(text)).allMatch(thread -> text.contains("\" #" + thread.id()));
    }

    @Property(seed = "1")
    void outputKeepsWhatIsTheProgramsAndFindsTheLineHoweverItArrives(
            @ForAll @AlphaChars @StringLength(max = 10_000) String before,
            @ForAll @IntRange(min = 1, max = 9000) int piece)
            throws IOException {
        Output output = new Output(Pattern.compile(".*prêt \\d+$"));
        OutputStream stdout = output.nextTap();
        String ready = before + "\033[32mprêt\033[0m 80\r\n";
        String dump = "Full thread dump X\n\n\"main\" #1\nJNI global refs: 1\n";
        output.dumps().expect();

        inPieces(
                ("prêt\n2030-01-01 00:00:00\n" + dump + "\nHeap\n used 1K\n\nnext\n").getBytes(UTF_8),
                piece,
                stdout,
                () -> {});
        assertThat(output.hasReadyLine()).isFalse();
        inPieces(ready.getBytes(UTF_8), piece, stdout, () -> {});

        assertThat(output.hasReadyLine()).isTrue();
        assertThat(output.dumps().dump()).isEqualTo(dump);
        assertThat(output.stdout()).isEqualTo("prêt\nnext\n" + ready);
    }

    @Property(seed = "1")
    void onlyTheFirstOperandCanBeASourceFile(@ForAll @Size(max = 4) List<@StringLength(max = 8) String> arguments) {
        SourceLaunch source = program(arguments, "-cp", "x.java", "--add-opens=a/b=c", "-Da=b.java", "R.java")
                .source();

        assertThat(source.command(Path.of("out"), "R"))
                .isEqualTo(program(arguments, "--add-opens", "a/b=c", "-Da=b.java", "-cp", "out:x.java", "R")
                        .words());
        assertThat(program(arguments, "Main", "R.java").source()).isNull();
        assertThat(program(arguments, "-jar", "R.java").source()).isNull();
        assertThat(program(arguments, "--module=a/b", "R.java").source()).isNull();
    }

    @Property(seed = "1", tries = 30)
    void anArgumentFileMayHoldTheOptionsOfASourceFile(@ForAll @AlphaChars @StringLength(max = 8) String value)
            throws IOException {
        Path file =
                Files.writeString(Files.createTempFile("arguments", ""), "# no\r\n-Da=\"x " + value + "\"\n-cp 'a b'");
        try {
            assertThat(program(List.of(), "@" + file, "R.java").source().command(Path.of("out"), "R"))
                    .containsExactly("-Da=x " + value, "-cp", "out:a b", "R");
        } finally {
            Files.delete(file);
        }
    }

    @Property(seed = "1")
    void aListOfLabelsIgnoresOrderAndNothingElse(
            @ForAll @Size(min = 1, max = 12) List<@AlphaChars @StringLength(min = 1, max = 3) String> labels,
            @ForAll long seed) {
        List<String> shuffled = new ArrayList<>(labels);
        Collections.shuffle(shuffled, new Random(seed));
        assertThat(Labels.list(shuffled.stream())).isEqualTo(Labels.list(labels.stream()));

        shuffled.set(0, "zzzz");
        assertThat(Labels.list(shuffled.stream())).isNotEqualTo(Labels.list(labels.stream()));
    }

    @Example
    void aPatternThatBacktracksForeverDoesNotHideALaterLine() {
        ReadyLine search = new ReadyLine(Pattern.compile("a.*a.*a.*a.*a.*b"));

        search.take("a".repeat(8000) + "\n");
        assertThat(search.isFound()).isFalse();
        search.take("aaaaab\n");
        assertThat(search.isFound()).isTrue();
    }

    @Example
    void labelsDropWhatChangesBetweenRuns() {
        assertThat(Stream.of(
                                "Thread-7",
                                "hook-1",
                                "http-43211",
                                "a@1b6d35",
                                "c-123e4567-e89b-12d3-a456-426614174000",
                                "facade")
                        .map(name -> Labels.of(new HookInfo(name, "T", "a.B.c(B.java:4)", null, null, null))))
                .containsExactly("hook at B.java:4", "hook-1", "http-#", "a@#", "c-#", "facade");
    }

    @Example
    void aClassNewerThanAsmIsPatchedAndOneOfAnotherShapeIsRefused() throws IOException {
        byte[] file = Object.class.getResourceAsStream("Shutdown.class").readAllBytes();
        file[7] = 120;
        ClassNode patched = ClassFiles.read(Patcher.patch(file));
        assertThat(patched.version).isEqualTo(120);

        patched.methods.removeIf(method -> method.name.equals("halt"));
        ClassWriter writer = new ClassWriter(0);
        patched.accept(writer);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Patcher.patch(writer.toByteArray()))
                .withMessage("its java.lang.Shutdown is not built like OpenJDK's");
    }

    private static Program program(List<String> arguments, String... first) {
        return Program.of(Stream.concat(Stream.of(first), arguments.stream()).toList(), TEMP);
    }

    private static void inPieces(byte[] bytes, int piece, OutputStream to, Runnable afterEach) throws IOException {
        for (int at = 0; at < bytes.length; at += piece) {
            to.write(bytes, at, Math.min(piece, bytes.length - at));
            afterEach.run();
        }
    }
}
