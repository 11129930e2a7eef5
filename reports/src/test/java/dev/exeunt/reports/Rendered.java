package dev.exeunt.reports;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.exeunt.reports.console.ConsoleReport;
import dev.exeunt.reports.html.HtmlReport;
import dev.exeunt.reports.json.ResultsWriter;
import dev.exeunt.reports.junit.JUnitReport;
import dev.exeunt.reports.markdown.MarkdownReport;
import dev.exeunt.reports.model.Results;
import dev.exeunt.reports.view.Matrix;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;

/** Each report as text, and as an independent parser sees it. */
public final class Rendered {
    private interface Format {
        void write(Writer out) throws IOException;
    }

    private Rendered() {}

    private static String text(Format format) {
        StringWriter out = new StringWriter();
        try {
            format.write(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toString();
    }

    public static String json(Results results) {
        return text(out -> ResultsWriter.write(results, out));
    }

    public static String console(Results results, boolean colour) {
        return text(out -> ConsoleReport.print(results, new PrintWriter(out), colour));
    }

    public static String markdown(Results results) {
        return text(out -> MarkdownReport.write(new Matrix(results), out));
    }

    public static Document summary(Results results) {
        List<Extension> tables = List.of(TablesExtension.create());
        return Jsoup.parse(HtmlRenderer.builder()
                .extensions(tables)
                .build()
                .render(Parser.builder().extensions(tables).build().parse(markdown(results))));
    }

    public static Document page(Results results) {
        return Jsoup.parse(text(out -> HtmlReport.write(new Matrix(results), out)));
    }

    /** Fails unless the XML is well formed. */
    public static Document junit(Results results) throws Exception {
        String xml = text(out -> JUnitReport.write(new Matrix(results), out));
        DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(xml.getBytes(UTF_8)));
        return Jsoup.parse(xml, org.jsoup.parser.Parser.xmlParser());
    }
}
