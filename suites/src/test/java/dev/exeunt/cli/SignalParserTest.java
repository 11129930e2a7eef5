package dev.exeunt.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.exeunt.harness.Signal;
import java.util.Locale;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SignalParserTest {
    @Property(seed = "1")
    void takesANameInAnySpelling(@ForAll Signal signal, @ForAll boolean prefixed, @ForAll boolean lower) {
        String name = (prefixed ? "SIG" : "") + signal;

        assertThat(new SignalParser().convert(lower ? name.toLowerCase(Locale.ROOT) : name))
                .isEqualTo(signal);
    }

    @Property(seed = "1")
    void refusesAnythingElse(@ForAll String text) {
        assertThatThrownBy(() -> new SignalParser().convert(text + "?")).hasMessageContaining("TERM");
    }
}
