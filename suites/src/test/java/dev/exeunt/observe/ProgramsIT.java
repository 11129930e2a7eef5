package dev.exeunt.observe;

import static dev.exeunt.reports.model.Verdict.PASS;
import static dev.exeunt.reports.model.Verdict.SKIP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.exeunt.reports.model.Result;
import java.util.List;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;

/** The ways to name a program. */
class ProgramsIT extends Stage {
    private static final String ECHO = """
            package app;
            public class Echo { public static void main(String[] args) { System.out.println(String.join("|", args)); } }
            """;

    @Test
    void runsASourceFileAsPeopleWriteIt() throws Exception {
        compile("Library.java", "package lib; public class Library { public static int STATUS = 5; }");
        jar("--create", "--file", folder.resolve("library.jar").toString(), "-C", folder.toString(), "lib");
        write("my bugs/Repro.java", "\uFEFF" + """
                package a.b;
                class Helper {}
                public class NamedOtherwise {
                    static class Closer extends Thread { public void run() { throw new Error("é".length() + ""); } }
                    public static void main(String[] args) {
                        System.out.println(System.getProperty("greeting") + String.join("|", args) + new java.io.File("library.jar").exists());
                        Runtime.getRuntime().addShutdownHook(new Closer());
                        System.exit(lib.Library.STATUS);
                    }
                }
                """.replace("\n", "\r\n"));

        List<Result> results =
                observe("-cp", "*", "-Dgreeting=a b", "my bugs/Repro.java", "@x", "-jar", "", "'q' \"r\"");

        assertThat(all(PASS, "status 5; threw: hook at Repro.java:7 (Error)", results))
                .allSatisfy(run -> {
                    assertThat(run.stdout()).isEqualTo("a b@x|-jar||'q' \"r\"true\n");
                    assertThat(run.stderr().lines())
                            .containsExactly(
                                    "Exception in thread \"Thread-0\" java.lang.Error: 1",
                                    "\tat a.b.NamedOtherwise$Closer.run(Repro.java:4)");
                });
    }

    @Test
    void aTargetWithoutACompilerBorrowsOne() throws Exception {
        targets = List.of(wrapped("jre", "--limit-modules java.se"));
        write("Echo.java", ECHO);

        assertThat(all(PASS, "status 0", observe("Echo.java", "hello")).get(0).stdout())
                .isEqualTo("hello\n");
    }

    @Test
    void aTargetThatDoesNotKnowTheSyntaxIsSkipped() throws Exception {
        write("New.java", "class New { record Point(int x) {} public static void main(String[] args) {} }");

        List<Result> results = observe("New.java");

        for (int i = 0; i < targets.size(); i++) {
            boolean knows = targets.get(i).version().feature() >= 16;
            assertThat(results.get(i).verdict()).isEqualTo(knows ? PASS : SKIP);
            assertThat(results.get(i).actual().contains("New.java:1: error:")).isEqualTo(!knows);
        }
    }

    @Test
    void runsAJar() throws Exception {
        compile("Echo.java", ECHO);
        jar("-cfe", folder.resolve("my app.jar").toString(), "app.Echo", "-C", folder.toString(), "app");

        assertThat(all(PASS, "status 0", observe("-jar", "my app.jar", "Other.java", "@x")))
                .allMatch(run ->
                        run.stdout().equals("Other.java|@x\n") && run.stderr().isEmpty());
    }

    @Test
    void runsAModuleFromAnArgumentFile() throws Exception {
        only(target -> target.version().feature() >= 9);
        String descriptor = write("module-info.java", "module app {}").toString();
        compile(
                "Echo.java",
                ECHO,
                "--release",
                "9",
                "-d",
                folder.resolve("mods/app").toString(),
                descriptor);
        write("launch", "# a comment\n-p mods\n-m app/app.Echo \"a b\"\n");

        assertThat(all(PASS, "status 0", observe("@launch", "C.java")))
                .allMatch(run -> run.stdout().equals("a b|C.java\n"));
    }

    @Test
    void aProgramThatDoesNotStartIsNoOutcome() throws Exception {
        compile("NoMain.java", "class NoMain {}");
        jar("-cf", folder.resolve("plain.jar").toString(), "-C", folder.toString(), "NoMain.class");

        for (String program : List.of(
                "-jar gone.jar",
                "-jar plain.jar",
                "Gone",
                "NoMain",
                "-m gone/a.B",
                "-Xnonsense NoMain",
                "-cp .",
                "-jar",
                "@gone")) {
            for (boolean withAgent : List.of(true, false)) {
                agent = withAgent;
                assertThat(observe(program.split(" ")))
                        .as(program)
                        .allMatch(result -> result.verdict() == SKIP
                                && result.actual().startsWith("the program does not start:\n"));
            }
        }
    }

    @Test
    void aProgramThatOnlyTalksLikeTheLauncherHasStarted() throws Exception {
        all(PASS, "status 1", main("System.err.println(\"Error: Unable to access jarfile x\"); System.exit(1);"));
    }

    private static void jar(String... arguments) {
        assertThat(ToolProvider.findFirst("jar").orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }
}
