package dev.exeunt.observe;

import static org.assertj.core.api.Assertions.assertThat;

import dev.exeunt.fixtures.agent.Note;
import dev.exeunt.fixtures.agent.Note.Kind;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What only a faulty JVM does. */
class OutcomeNameTest {
    private final Story story = new Story();
    private long now;

    private void note(Kind kind, String... fields) {
        story.take(new Note(kind, 0, fields), ++now);
    }

    private String outcome() {
        return OutcomeName.ofEnd("status 0", story, story.hooks()).full();
    }

    @BeforeEach
    void registerOneHookOfTheProgramsAndOneOfTheJdks() {
        note(Kind.READY);
        note(Kind.ADDED, "1", "save", "app.Save", "CALL", "app.Main.main(Main.java:3)");
        note(Kind.ADDED, "2", "cleaner", "java.util.logging.Cleaner", "CALL", "java.util.logging.Log.a(Log.java:1)");
    }

    @Test
    void haltRunsHooks() {
        note(Kind.HALT, "main", "1", "0", "");
        note(Kind.STARTED, "1", "save", "20");

        assertThat(outcome()).isEqualTo("status 0; halted; ran all the same: save");
    }

    @Test
    void aHookIsNotAwaited() {
        note(Kind.LAST_THREAD_ENDED);
        note(Kind.STARTED, "1", "save", "20");
        note(Kind.STARTED, "2", "cleaner", "21");

        assertThat(outcome()).isEqualTo("status 0; never finished: save");
    }

    @Test
    void onlyTheJdksOwnHookIsLost() {
        note(Kind.LAST_THREAD_ENDED);
        note(Kind.STARTED, "1", "save", "20");
        note(Kind.ENDED, "1");

        assertThat(outcome()).isEqualTo("status 0; finished: save; never started: cleaner");
    }
}
