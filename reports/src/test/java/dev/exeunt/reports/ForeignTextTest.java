package dev.exeunt.reports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.exeunt.reports.model.Mode;
import dev.exeunt.reports.model.Results;
import dev.exeunt.reports.view.Text;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;

/** Whatever a JVM, a program or a file says, each report keeps the structure that it has for a plain word. */
class ForeignTextTest {
    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.oneOf(
                        Arbitraries.of(
                                Samples.HOSTILE,
                                "<!--",
                                "</script>",
                                "\n# h",
                                "\n```\n",
                                "|",
                                "\\",
                                "\\|",
                                "**",
                                "_a_",
                                "<b>",
                                "&lt;",
                                "\r",
                                "\u009b2J",
                                "![i](x)",
                                "😀"),
                        Arbitraries.strings().ofMaxLength(4))
                .list()
                .ofMaxSize(3)
                .map(pieces -> "x" + String.join("", pieces) + "x");
    }

    @Property(seed = "1")
    void markupKeepsItsShape(@ForAll("texts") String text, @ForAll Mode mode) throws Exception {
        Results foreign = Samples.filledWith(text, mode);
        Results plain = Samples.filledWith("word", mode);

        assertThat(shape(Rendered.page(foreign))).isEqualTo(shape(Rendered.page(plain)));
        assertThat(shape(Rendered.summary(foreign))).isEqualTo(shape(Rendered.summary(plain)));
        assertThat(shape(Rendered.junit(foreign))).isEqualTo(shape(Rendered.junit(plain)));
    }

    @Property(seed = "2")
    void theConsoleGetsNoControlCodesAndNoCommandsForACiSystem(@ForAll("texts") String text, @ForAll Mode mode) {
        assertThat(Rendered.console(Samples.filledWith(text, mode), false).lines())
                .allSatisfy(line -> assertThat(line).doesNotContainPattern("[\\p{Cc}\\p{Cs}\\u202e]|^\\s*::"));
    }

    @Test
    void theTextItselfSurvives() throws Exception {
        String text = "A|B <i>&amp; *c* `d` [e](f) \\ é😀";
        Results results = Samples.filledWith(text, Mode.RUN);

        assertThat(Rendered.summary(results).select("td").eachText()).contains(text);
        assertThat(Rendered.page(results).select(".targets small").eachText()).contains(text);
        assertThat(Rendered.junit(results).select("failure").attr("message")).isEqualTo("FAIL: " + text);
        assertThat(Text.block("a\033[2J\r\n\tb")).isEqualTo("a\\u001b[2J\n\tb");
    }

    private static List<String> shape(Document document) {
        List<String> shape = new ArrayList<>();
        for (Element element : document.getAllElements()) {
            shape.add(element.tagName() + element.attributes().size());
        }
        return shape;
    }
}
