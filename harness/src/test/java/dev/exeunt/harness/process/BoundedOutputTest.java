package dev.exeunt.harness.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.AlphaChars;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;

class BoundedOutputTest {
    @Property(seed = "1", tries = 500)
    void keepsBothEndsHoweverTheTextArrives(
            @ForAll @Size(max = 8) List<@AlphaChars @StringLength(max = 30) String> pieces) {
        BoundedOutput output = new BoundedOutput(20);
        pieces.forEach(piece -> output.write(("_" + piece).getBytes(UTF_8), 1, piece.length()));
        String all = String.join("", pieces);

        assertThat(output.text())
                .isEqualTo(
                        all.length() <= 20
                                ? all
                                : all.substring(0, 10) + "\n[" + (all.length() - 20) + " bytes left out]\n"
                                        + all.substring(all.length() - 10));
    }
}
