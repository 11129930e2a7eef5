package dev.exeunt.reports.html;

import com.samskivert.mustache.Escapers;
import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.MustacheException;
import dev.exeunt.reports.view.Headline;
import dev.exeunt.reports.view.Matrix;
import dev.exeunt.reports.view.Text;
import java.io.IOException;
import java.io.Writer;

/** One page that needs no other file. */
public final class HtmlReport {
    /** Near the start of every {@code index.html} that Exeunt writes. */
    public static final String SIGNATURE = "<meta name=\"generator\" content=\"Exeunt\">";

    private HtmlReport() {}

    public static void write(Matrix matrix, Writer out) throws IOException {
        try {
            Mustache.compiler()
                    .withEscaper(text -> Escapers.HTML.escape(Text.block(text)))
                    .compile("<!doctype html>" + SIGNATURE + "<h1>{{word}}</h1><p>{{detail}}")
                    .execute(Headline.of(matrix), out);
        } catch (MustacheException e) {
            if (e.getCause() instanceof IOException cause) {
                throw cause;
            }
            throw e;
        }
    }
}
