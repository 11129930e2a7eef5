package dev.exeunt.reports.junit;

import dev.exeunt.reports.model.CheckInfo;
import dev.exeunt.reports.model.Result;
import dev.exeunt.reports.view.Account;
import dev.exeunt.reports.view.Headline;
import dev.exeunt.reports.view.Matrix;
import dev.exeunt.reports.view.Row;
import dev.exeunt.reports.view.Standing;
import dev.exeunt.reports.view.Text;
import dev.exeunt.reports.view.Words;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** One suite per target and one case per result. Only what fails the run is a failure or an error here. */
public final class JUnitReport {
    /** Near the start of every {@code junit.xml} that Exeunt writes. */
    public static final String SIGNATURE = "Written by Exeunt";

    private static final int MESSAGE_LENGTH = 500;

    /** The element inside a case, if any. */
    private enum Mark {
        NONE,
        FAILURE,
        ERROR,
        SKIPPED
    }

    private record Case(String name, Mark mark, String type, String message, long millis, List<String> account) {}

    private final Matrix matrix;
    private final XMLStreamWriter xml;

    private JUnitReport(Matrix matrix, XMLStreamWriter xml) {
        this.matrix = matrix;
        this.xml = xml;
    }

    public static void write(Matrix matrix, Writer out) throws IOException {
        try {
            new JUnitReport(matrix, XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out)).document();
        } catch (XMLStreamException e) {
            throw e.getCause() instanceof IOException cause ? cause : new IOException(e);
        }
    }

    private void document() throws XMLStreamException {
        xml.writeStartDocument("UTF-8", "1.0");
        xml.writeCharacters("\n");
        xml.writeComment(" " + SIGNATURE + " ");
        start("testsuites", 0);
        attribute("name", "Exeunt");
        for (int column = 0; column < matrix.targets().size(); column++) {
            List<Case> cases = new ArrayList<>();
            for (Row row : matrix.rows()) {
                Result result = row.cells().get(column);
                if (result != null) {
                    cases.add(caseOf(row.check(), result));
                }
            }
            suite(matrix.targets().get(column).id(), cases);
        }
        runAsAWhole();
        end(0);
        xml.writeCharacters("\n");
        xml.flush();
    }

    /** What fails a run without being any one result's fault. Left out, a CI system would show all green. */
    private void runAsAWhole() throws XMLStreamException {
        List<Case> cases = new ArrayList<>();
        Headline headline = Headline.of(matrix);
        if (!matrix.results().complete()) {
            cases.add(new Case("complete", Mark.ERROR, "INCOMPLETE", String.join(" ", headline.notes()), 0, List.of()));
        }
        if (headline.standing() == Standing.DIFFERS) {
            cases.add(new Case("targets-agree", Mark.FAILURE, "DIFFERS", headline.detail(), 0, List.of()));
        }
        if (!cases.isEmpty()) {
            suite("exeunt", cases);
        }
    }

    private Case caseOf(CheckInfo check, Result result) {
        Mark mark = switch (result.verdict()) {
            case PASS -> Mark.NONE;
            case SKIP -> Mark.SKIPPED;
            case ERROR -> Mark.ERROR;
            case FAIL, DIFFERS -> result.fails(matrix.results().strict()) ? Mark.FAILURE : Mark.SKIPPED;
        };
        List<String> account = Standing.of(result).needsAccount()
                ? Account.of(check, result, matrix.results().mode())
                : List.of();
        return new Case(
                check.id(), mark, result.verdict().name(), Words.verdictAndGist(result), result.millis(), account);
    }

    private void suite(String name, List<Case> cases) throws XMLStreamException {
        List<Mark> marks = new ArrayList<>();
        long millis = 0;
        for (Case each : cases) {
            marks.add(each.mark());
            millis += each.millis();
        }
        start("testsuite", 1);
        attribute("name", name);
        attribute("tests", String.valueOf(cases.size()));
        attribute("failures", String.valueOf(Collections.frequency(marks, Mark.FAILURE)));
        attribute("errors", String.valueOf(Collections.frequency(marks, Mark.ERROR)));
        attribute("skipped", String.valueOf(Collections.frequency(marks, Mark.SKIPPED)));
        time(millis);
        for (Case each : cases) {
            testCase(name, each);
        }
        end(1);
    }

    private void testCase(String suite, Case testCase) throws XMLStreamException {
        start("testcase", 2);
        // GitLab tells cases apart by class and name, so the class is the target.
        attribute("classname", suite);
        attribute("name", testCase.name());
        time(testCase.millis());
        if (testCase.mark() != Mark.NONE) {
            xml.writeStartElement(testCase.mark().name().toLowerCase(Locale.ROOT));
            attribute("message", Text.clip(testCase.message(), MESSAGE_LENGTH));
            if (testCase.mark() != Mark.SKIPPED) {
                attribute("type", testCase.type());
            }
            xml.writeCharacters(String.join("\n", testCase.account()));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    private void time(long millis) throws XMLStreamException {
        attribute("time", BigDecimal.valueOf(millis, 3).toPlainString());
    }

    private void attribute(String name, String value) throws XMLStreamException {
        xml.writeAttribute(name, Text.line(value));
    }

    private void start(String element, int depth) throws XMLStreamException {
        xml.writeCharacters("\n" + "  ".repeat(depth));
        xml.writeStartElement(element);
    }

    private void end(int depth) throws XMLStreamException {
        xml.writeCharacters("\n" + "  ".repeat(depth));
        xml.writeEndElement();
    }
}
