package dev.exeunt.reports.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Escapers;
import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.MustacheException;
import dev.exeunt.reports.json.ResultsWriter;
import dev.exeunt.reports.view.Matrix;
import dev.exeunt.reports.view.Text;
import java.io.IOException;
import java.io.Writer;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.io.IOUtils;

/** One page that needs no other file. The template draws the matrix, and the page's script draws the evidence. */
public final class HtmlReport {
    /** Near the start of every {@code index.html} that Exeunt writes. */
    public static final String SIGNATURE = "<meta name=\"generator\" content=\"Exeunt\">";

    private HtmlReport() {}

    public static void write(Matrix matrix, Writer out) throws IOException {
        Mustache.Lambda include = (name, page) -> page.write(resource(name.decompile()));
        Mustache.Lambda json = (block, page) ->
                ResultsWriter.write(((EvidenceData.Block) block.context()).content(), new ScriptEscaper(page));
        try {
            Mustache.compiler()
                    .emptyStringIsFalse(true)
                    .withEscaper(text -> Escapers.HTML.escape(Text.block(text)))
                    .compile(resource("page.mustache"))
                    .execute(
                            new Page(matrix),
                            Map.of("include", include, "json", json, "data", new EvidenceData(matrix)),
                            out);
        } catch (MustacheException e) {
            if (e.getCause() instanceof IOException cause) {
                throw cause;
            }
            throw e;
        }
    }

    private static String resource(String name) throws IOException {
        return IOUtils.toString(Objects.requireNonNull(HtmlReport.class.getResource(name), name), UTF_8);
    }

    /** JSON holds {@code <} only inside strings. Escaped there, nothing in it can end its script element. */
    private static final class ScriptEscaper extends Writer {
        private final Writer page;

        ScriptEscaper(Writer page) {
            this.page = page;
        }

        @Override
        public void write(char[] json, int offset, int length) throws IOException {
            page.write(new String(json, offset, length).replace("<", "\\u003c"));
        }

        @Override
        public void flush() {
            // The page is flushed once, by its owner.
        }

        @Override
        public void close() {
            // The page goes on after the script.
        }
    }
}
