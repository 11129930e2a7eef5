package dev.exeunt.observe;

import static dev.exeunt.reports.model.Verdict.ERROR;
import static dev.exeunt.reports.model.Verdict.PASS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.exeunt.harness.Signal;
import dev.exeunt.reports.model.Result;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** When the signal is sent. Each program registers its hook only just before it is ready. */
class ReadinessIT extends Stage {
    private static final String HOOK = "hook(\"save\", () -> {});";
    private static final String STAY = "Thread.sleep(Long.MAX_VALUE);";
    private static final String SAVED = "status 143; finished: save";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "System.out.print(\"ready\"); System.out.flush();",
                "System.err.print(\"\\033[1;32mready\\033[0m\\r\\n\");",
                "System.out.print(new String(new char[8_000_000]).replace('\\0', 'x') + \"\\nready\\n\");"
            })
    void findsTheLineHoweverItIsPrinted(String print) throws Exception {
        cue = TERM_WHEN_READY;

        all(PASS, SAVED, main("System.out.println(\"not ready\"); Thread.sleep(100);" + HOOK + print + STAY));
    }

    @Test
    void waitsForAPortAndThenTheDelay() throws Exception {
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        cue = new Cue(Signal.INT, null, new LocalPort(port), Duration.ofMillis(300));

        assertThat(all(
                        PASS,
                        "status 130; finished: save",
                        main("Thread.sleep(500);" + HOOK
                                + "java.net.ServerSocket s = new java.net.ServerSocket(" + port
                                + ", 9, java.net.InetAddress.getLoopbackAddress()); while (true) s.accept().close();")))
                .allSatisfy(run -> {
                    assertThat(run.events().get(0).name()).isEqualTo("port open");
                    assertThat(run.events().get(1).micros()
                                    - run.events().get(0).micros())
                            .isGreaterThanOrEqualTo(300_000);
                });
    }

    @Test
    void aSignalWithNoConditionWaitsUntilTheProgramHasSettled() throws Exception {
        cue = new Cue(Signal.TERM, null, null, null);

        all(
                PASS,
                SAVED,
                main("for (int i = 0; i < 15; i++) { System.out.println(i); Thread.sleep(100); }" + HOOK + STAY));
    }

    @Test
    void saysThatTheLineNeverCame() throws Exception {
        cue = TERM_WHEN_READY;
        timeout = Duration.ofSeconds(1);

        List<Result> results = main(STAY);

        all(ERROR, "", results);
        assertThat(results).allMatch(result -> result.actual().contains("waited 1s for a line that matches '^ready$'"));
    }

    @Test
    void saysThatTheProgramEndedFirst() throws Exception {
        cue = TERM_WHEN_READY;

        List<Result> results = main("System.err.println(\"no database\"); System.exit(9);");

        assertThat(all(ERROR, "", results)).allMatch(run -> run.stderr().equals("no database\n"));
        assertThat(results).allMatch(result -> result.actual().contains("ended with status 9 while Exeunt waited"));
    }
}
