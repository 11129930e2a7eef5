package dev.exeunt.observe;

import static dev.exeunt.reports.model.Verdict.PASS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.exeunt.cli.Cli;
import dev.exeunt.harness.Signal;
import dev.exeunt.harness.jdk.Capability;
import dev.exeunt.reports.model.HookInfo;
import dev.exeunt.reports.model.Result;
import java.nio.file.Files;
import java.util.List;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.junit.jupiter.api.Test;

/** What is reported of the hooks of a program that ends. */
class HooksIT extends Stage {
    @Test
    void tellsOfEachHookWhateverTheProgramReplaces() throws Exception {
        List<Result> results = main("""
                Runtime.getRuntime().addShutdownHook(new Thread(() -> { throw new IllegalStateException("b\\u00f6se"); }));
                class Closer extends Thread { Closer() { super("closer"); } public boolean equals(Object o) { throw new Error(); } }
                hook(new Closer());
                hook("slow", () -> Thread.sleep(300));
                Thread gone = thread("gone", () -> {}); hook(gone); Runtime.getRuntime().removeShutdownHook(gone);
                java.util.logging.Logger.getLogger("app").fine("starts the JDK's own hook");
                System.setOut(null); System.setErr(null);
                Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> {});
                System.exit(3);
                """);

        String outcome = "status 3; finished: closer, slow; threw: hook at App.java:13 (IllegalStateException)";
        assertThat(all(PASS, outcome, results)).allSatisfy(run -> {
            assertThat(run.hooks().subList(0, 2))
                    .extracting(HookInfo::thread, HookInfo::type, HookInfo::registeredAt, HookInfo::thrown)
                    .containsExactly(
                            tuple(
                                    "Thread-0",
                                    "lambda in App",
                                    "App.main(App.java:13)",
                                    "java.lang.IllegalStateException: böse"),
                            tuple("closer", "App$1Closer", "App.hook(App.java:8)", null));
            assertThat(run.hooks().get(2).micros()).isBetween(300_000L, run.micros());
            assertThat(run.hooks().get(3).type()).isEqualTo("java.util.logging.LogManager$Cleaner");
            assertThat(run.events())
                    .anyMatch(event -> event.name().equals("trigger")
                            && event.detail().equals("exit(3) at App.main(App.java:21)"));
            assertThat(run.stdout() + run.stderr()).isEmpty();
        });
    }

    @Test
    void theAgentHardlyShows() throws Exception {
        String body = """
                System.out.println(new Thread().getName() + " " + Thread.activeCount() + " " + System.in.read());
                try { Object.class.getDeclaredMethod("clone").setAccessible(true); System.out.println("java.lang is open"); }
                catch (RuntimeException e) { System.out.println("java.lang is closed"); }
                """;
        List<Result> watched = main(body);
        agent = false;
        List<Result> plain = main(body);

        assertThat(all(PASS, "status 0", watched))
                .extracting(run -> run.stdout())
                .allMatch(text -> text.startsWith("Thread-0 1 -1"))
                .isEqualTo(all(PASS, "status 0", plain).stream()
                        .map(run -> run.stdout())
                        .toList());
    }

    @Test
    void aHaltingHookMakesTheOthersFateNoDifference() throws Exception {
        assertThat(all(PASS, "status 7; halted during shutdown", main("""
                CountDownLatch started = new CountDownLatch(1);
                hook("quick", () -> {});
                hook("slow", () -> { started.countDown(); Thread.sleep(60_000); });
                hook("halter", () -> { started.await(); Runtime.getRuntime().halt(7); });
                """)))
                .allSatisfy(run -> assertThat(run.hooks())
                        .anyMatch(hook ->
                                hook.thread().equals("slow") && hook.startMicros() != null && hook.micros() == null));
    }

    @Test
    void aHaltBeforeShutdownStartsNoHook() throws Exception {
        assertThat(all(PASS, "status 7; halted", main("hook(\"save\", () -> {}); Runtime.getRuntime().halt(7);")))
                .allSatisfy(run -> assertThat(run.hooks())
                        .extracting(HookInfo::startMicros)
                        .containsOnlyNulls());
    }

    @Test
    void hooksLostByChanceAreNotNamed() throws Exception {
        all(PASS, "status 0; hooks abandoned because one could not be started", main("""
                for (int i = 0; i < 9; i++) hook("h" + i, () -> Thread.sleep(50));
                hook(new Thread() { public void start() { throw new IllegalStateException(); } });
                """));
    }

    @Test
    void followsThousandsOfHooksAmongManyMoreThatComeAndGo() throws Exception {
        assertThat(all(PASS, "status 0; finished: hook at App.java:8 x2000", main("""
                for (int i = 0; i < 30_000; i++) { Thread t = new Thread(); hook(t); Runtime.getRuntime().removeShutdownHook(t); }
                for (int i = 0; i < 2000; i++) hook(new Thread(() -> {}));
                """)))
                .allSatisfy(run -> assertThat(run.hooks()).hasSize(2000));
    }

    @Test
    void followsVirtualThreads() throws Exception {
        only(target -> target.has(Capability.VIRTUAL_THREADS));
        write("V.java", """
                class V { public static void main(String[] args) {
                    Runtime.getRuntime().addShutdownHook(Thread.ofVirtual().name("good").unstarted(Thread::yield));
                    Runtime.getRuntime().addShutdownHook(Thread.ofVirtual().unstarted(() -> { throw new Error(); }));
                } }""");

        all(PASS, "status 0; finished: good; threw: hook at V.java:3 (Error)", observe("V.java"));
    }

    @Test
    void worksUnderASecurityManagerThatForbidsEverything() throws Exception {
        only(target -> target.version().feature() <= 17);

        all(PASS, "status 4; finished: late", main("""
                Thread late = thread("late", () -> {});
                System.setSecurityManager(new SecurityManager() { public void checkPermission(java.security.Permission p) {
                    if (!p.getName().equals("shutdownHooks") && !p.getName().startsWith("exitVM")) throw new SecurityException(); } });
                hook(late);
                System.exit(4);
                """));
    }

    @Test
    void anotherAgentsHookIsListedButIsNoDifferenceAndItsRetransformationLosesNothing() throws Exception {
        compile("Other.java", """
                public class Other { public static void premain(String a, java.lang.instrument.Instrumentation i) throws Exception {
                    Runtime.getRuntime().addShutdownHook(new Thread("other agent"));
                    i.retransformClasses(Thread.class);
                } }""");
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
        manifest.getMainAttributes().putValue("Premain-Class", "Other");
        manifest.getMainAttributes().putValue("Can-Retransform-Classes", "true");
        manifest.getMainAttributes().putValue("Class-Path", "./");
        new JarOutputStream(Files.newOutputStream(folder.resolve("other.jar")), manifest).close();
        String body = "hook(\"own\", () -> {});";

        options.add("-javaagent:other.jar");
        assertThat(all(PASS, "status 0; finished: own", main(body)))
                .allSatisfy(run -> assertThat(run.hooks()).hasSize(2));

        options.clear();
        targets = List.of(wrapped("earlier", "-javaagent:" + folder.resolve("other.jar")));
        assertThat(all(PASS, "status 0; finished: own", main(body)).get(0).hooks())
                .hasSize(2);
    }

    @Test
    void aJvmThatSkipsItsHooksDiffersThoughItsStatusIsTheSame() throws Exception {
        targets = List.of(TARGETS.get(0), wrapped("faulty", "-Xrs"));
        cue = TERM_WHEN_READY;

        assertThat(main("hook(\"save\", () -> {}); ready();"))
                .extracting(Result::outcome)
                .containsExactly("status 143; finished: save", "status 143; no shutdown sequence");
    }

    @Test
    void killIsAnObservationWhenAskedForAndAnErrorFromOutside() throws Exception {
        cue = new Cue(Signal.KILL, TERM_WHEN_READY.line(), null, null);
        all(PASS, "status 137; no shutdown sequence", main("hook(\"save\", () -> {}); ready();"));

        cue = null;
        assertThat(main("new ProcessBuilder(\"sh\", \"-c\", \"kill -9 $PPID\").start().waitFor(); ready();"))
                .allMatch(result -> result.actual().contains("ended from outside"));
    }

    @Test
    void aJvmThatRefusesTheAgentRunsWithoutIt() throws Exception {
        String refusal = "case $* in *-javaagent*) echo 'Error occurred during CDS dumping'; exit 1;; esac";
        targets = probe(List.of(new Cli(folder).script("picky/java", refusal + "\nexec \"$JAVA\" \"$@\"")));

        all(PASS, "status 0", main(""));
        assertThat(notes).singleElement().asString().endsWith("does not start with an agent and these options");
    }

    @Test
    void aTargetThatCannotTakeTheAgentGetsANoteAndDoesNotDiffer() throws Exception {
        targets = List.of(TARGETS.get(0), wrapped("bare", "--limit-modules java.base"));

        all(PASS, "status 0", main("hook(\"save\", () -> {});"));
        assertThat(notes)
                .containsExactly("the agent cannot show the hooks on bare: it lacks the module java.instrument");
    }
}
