package dev.exeunt.observe;

import static dev.exeunt.reports.model.Verdict.FAIL;
import static dev.exeunt.reports.model.Verdict.PASS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.exeunt.harness.jdk.Capability;
import dev.exeunt.reports.model.HolderInfo;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Programs that do not end, and programs that only seem not to. */
class HangsIT extends Stage {
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void namesTheHookAndTheOwnersOfBothKindsOfLock(boolean withAgent) throws Exception {
        agent = withAgent;

        assertThat(all(FAIL, "hang in shutdown; held by: closer", main("""
                Object monitor = new Object(); Lock lock = new ReentrantLock(); CountDownLatch held = new CountDownLatch(1);
                lock.lock();
                daemon(() -> { synchronized (monitor) { held.countDown(); lock.lock(); } });
                held.await();
                hook("closer", () -> { synchronized (monitor) {} });
                System.out.println("going");
                System.exit(0);
                """))).allSatisfy(run -> {
            assertThat(run.holders())
                    .extracting(HolderInfo::thread, HolderInfo::role, HolderInfo::lockOwner)
                    .containsExactly(
                            tuple("closer", "hook", "daemon"),
                            tuple("daemon", "lock owner", "main"),
                            tuple("main", "lock owner", null));
            assertThat(run.holders().get(0).stack().get(0)).contains("(App.java:17)");
            assertThat(run.status()).isNull();
            assertThat(run.stdout()).isEqualTo("going\n");
            assertThat(run.micros()).as("proved, not waited out").isLessThan(Clock.micros(timeout));
        });
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void namesAHookThatCallsExit(boolean withAgent) throws Exception {
        agent = withAgent;
        cue = TERM_WHEN_READY;

        assertThat(all(FAIL, "hang in shutdown; held by: quitter", main("""
                Executors.newFixedThreadPool(1).submit(() -> {});
                hook("quitter", () -> System.exit(1));
                System.out.println("ready"); new CountDownLatch(1).await();
                """)))
                .allSatisfy(run -> assertThat(run.holders().get(0).lockOwner()).isEqualTo("SIGTERM handler"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void namesTheThreadsThatMainLeftBehind(boolean withAgent) throws Exception {
        agent = withAgent;

        assertThat(all(FAIL, "hang before shutdown; held by: pool-#-thread-#", main("""
                ExecutorService pool = Executors.newFixedThreadPool(2); pool.submit(() -> {}); pool.submit(() -> {});
                """)))
                .allSatisfy(run -> assertThat(run.holders())
                        .extracting(HolderInfo::thread, HolderInfo::role)
                        .containsExactlyInAnyOrder(
                                tuple("pool-1-thread-1", "non-daemon thread"),
                                tuple("pool-1-thread-2", "non-daemon thread")));
    }

    @Test
    void showsWhereExitWasCalledWhenAHookJoinsTheCaller() throws Exception {
        String body = "Thread main = Thread.currentThread(); hook(\"joiner\", main::join); System.exit(0);";

        assertThat(all(FAIL, "hang in shutdown; held by: joiner", main(body)))
                .allSatisfy(run -> assertThat(run.holders())
                        .extracting(HolderInfo::thread, HolderInfo::role)
                        .containsExactly(tuple("joiner", "hook"), tuple("main", "joined thread")));
    }

    @Test
    void followsAJoinToASecondCallerOfExit() throws Exception {
        cue = TERM_WHEN_READY;

        assertThat(all(FAIL, "hang in shutdown; held by: joiner", main("""
                Thread main = Thread.currentThread(); CountDownLatch stop = new CountDownLatch(1);
                hook("joiner", () -> { stop.countDown(); main.join(); });
                System.out.println("ready"); stop.await(); System.exit(0);
                """)))
                .allSatisfy(run -> assertThat(run.holders())
                        .extracting(HolderInfo::thread, HolderInfo::role, HolderInfo::lock)
                        .startsWith(
                                tuple("joiner", "hook", "the end of \"main\""),
                                tuple("main", "joined thread", "java.lang.Class")));
    }

    @Test
    void aDeadlockBesideASleepingDaemonIsAHangOnceTheTimeIsUp() throws Exception {
        within = Duration.ofSeconds(1);

        all(
                FAIL,
                "hang in shutdown; held by: quitter",
                main("daemon(() -> Thread.sleep(600_000)); hook(\"quitter\", () -> System.exit(1)); System.exit(0);"));
    }

    @Test
    void aWatchdogMayStillHaltADeadlock() throws Exception {
        all(PASS, "status 9; halted during shutdown", main("""
                daemon(() -> { Thread.sleep(3500); Runtime.getRuntime().halt(9); });
                hook("quitter", () -> System.exit(1)); System.exit(0);
                """));
    }

    @Test
    void withinEndsTheWaitForASleeperThatMainLeftBehind() throws Exception {
        within = Duration.ofSeconds(1);

        assertThat(all(
                        FAIL,
                        "timeout before shutdown; held by: sleeper",
                        main("thread(\"sleeper\", () -> Thread.sleep(Long.MAX_VALUE)).start();")))
                .allSatisfy(run -> assertThat(run.micros()).isBetween(10_000_000L, Clock.micros(timeout) - 1));
    }

    @Test
    void withinDoesNotCountWorkBeforeTheTrigger() throws Exception {
        within = Duration.ofSeconds(2);

        all(PASS, "status 0", main("thread(\"worker\", () -> Thread.sleep(3500)).start();"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Thread.sleep(3500);",
                "new ProcessBuilder(\"sleep\", \"3.5\").start().waitFor();",
                "CountDownLatch c = new CountDownLatch(1); daemon(() -> { Thread.sleep(3500); c.countDown(); }); c.await();"
            })
    void aHookThatWaitsForSomethingThatWillComeIsNotHung(String wait) throws Exception {
        all(PASS, "status 0; finished: patient", main("hook(\"patient\", () -> {" + wait + "});"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aSlowHookOverruns(boolean withAgent) throws Exception {
        agent = withAgent;
        within = Duration.ofSeconds(1);

        all(FAIL, "overrun in shutdown; held by: slow", main("hook(\"slow\", () -> Thread.sleep(30_000));"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void endlessOutputIsBoundedAndHidesNoHolder(boolean withAgent) throws Exception {
        agent = withAgent;
        cue = TERM_WHEN_READY;
        within = Duration.ofSeconds(2);

        assertThat(all(FAIL, "overrun in shutdown; held by: flood", main("""
                hook("flood", () -> { while (true) { System.out.println("more and more"); System.err.print("no newline"); } });
                ready();
                """)))
                .allSatisfy(run -> assertThat(run.stdout() + run.stderr())
                        .startsWith("ready")
                        .hasSizeLessThan(50_000));
    }

    @Test
    void aProgramThatKeepsWorkingIsEndedWithItsChildren() throws Exception {
        timeout = Duration.ofSeconds(8);

        assertThat(all(FAIL, "timeout before shutdown; held by: main", main("""
                new ProcessBuilder("sh", "-c", "echo $$; exec sleep 600").inheritIO().start();
                while (true) Thread.sleep(10);
                """)))
                .allSatisfy(run -> assertThat(
                                ProcessHandle.of(Long.parseLong(run.stdout().strip()))
                                        .flatMap(child -> child.info().command()))
                        .isEmpty());
    }

    @Test
    void namesAVirtualHookAndWhatItWaitsFor() throws Exception {
        only(target -> target.has(Capability.VIRTUAL_THREADS));
        write("V.java", """
                class V { public static void main(String[] args) {
                    var lock = new java.util.concurrent.locks.ReentrantLock(); lock.lock();
                    Runtime.getRuntime().addShutdownHook(Thread.ofVirtual().name("closer").unstarted(lock::lock));
                    System.exit(0);
                } }""");

        assertThat(all(FAIL, "hang in shutdown; held by: closer", observe("V.java")))
                .allSatisfy(run -> assertThat(run.holders().get(0).lockOwner()).isEqualTo("main"));
    }

    @Test
    void aVirtualThreadThatSleepsIsNotOverlooked() throws Exception {
        only(target -> target.has(Capability.VIRTUAL_THREADS));
        write("V.java", """
                class V { public static void main(String[] args) throws Exception {
                    Thread.startVirtualThread(() -> java.util.concurrent.locks.LockSupport.parkNanos(4_000_000_000L)).join();
                } }""");

        all(PASS, "status 0", observe("V.java"));
    }

    @Test
    void looksAtAJvmThatQuitWouldKillWithoutKillingIt() throws Exception {
        agent = false;
        options.add("-Xrs");

        all(PASS, "status 0", main("Thread.sleep(2500);"));
    }
}
