package dev.exeunt.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class SightingTest {
    @Property(seed = "1", tries = 200)
    void seesTheTextHoweverItIsSplit(
            @ForAll @IntRange(max = 50) int noise,
            @ForAll @IntRange(min = 1, max = 20) int piece,
            @ForAll boolean printed)
            throws IOException {
        byte[] bytes = ("prê".repeat(noise) + (printed ? "prêt" : "pret") + "!".repeat(noise)).getBytes(UTF_8);
        Sighting sighting = new Sighting("prêt");
        OutputStream stream = sighting.newStream();
        for (int at = 0; at < bytes.length; at += piece) {
            stream.write(bytes, at, Math.min(piece, bytes.length - at));
        }
        assertThat(sighting.isSeen()).isEqualTo(printed);
    }
}
