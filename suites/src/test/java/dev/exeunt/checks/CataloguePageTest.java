package dev.exeunt.checks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.exeunt.clauses.Rule;
import dev.exeunt.reports.model.ClauseInfo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Keeps docs/catalogue.md in step with the code. With {@code -Dexeunt.updateDocs}, it writes the page. */
class CataloguePageTest {
    private static final Path PAGE = Path.of("../docs/catalogue.md");

    @Test
    void pageIsFresh() throws IOException {
        if (System.getProperty("exeunt.updateDocs") != null) {
            Files.writeString(PAGE, page());
        }
        assertThat(Files.readString(PAGE).equals(page()))
                .as("docs/catalogue.md is stale; run: mvn test -Dexeunt.updateDocs")
                .isTrue();
    }

    private static String page() {
        StringBuilder page = new StringBuilder("# Catalogue\n\n");
        page.append(Catalogue.ids().size() + " checks of " + Catalogue.rules().size()
                + " rules. This page is generated from the code.\n");
        page.append(
                "`exeunt explain ID` adds a check's expected outcomes and its fixture. A suffix such as `-on-exit` names\n");
        page.append("[how the JVM is ended](verdicts.md#triggers).\n\n");
        page.append(Catalogue.TOPICS.stream()
                .map(topic -> "[" + topic + "](#" + topic + ")")
                .collect(Collectors.joining(" · ", "", "\n")));
        for (String topic : Catalogue.TOPICS) {
            page.append("\n## " + topic + "\n\n| Rule | Authority | Checks |\n|---|---|---|\n");
            Catalogue.checks().stream()
                    .filter(check -> check.topic().equals(topic))
                    .collect(Collectors.groupingBy(
                            CheckCase::rule,
                            LinkedHashMap::new,
                            Collectors.mapping(check -> "`" + check.id() + "`", Collectors.joining("<br>"))))
                    .forEach((rule, ids) -> page.append(row(rule, ids)));
        }
        page.append("\n## Rules that cannot be checked\n\n| Rule | Authority | Why not |\n|---|---|---|\n");
        Catalogue.rules().stream()
                .filter(rule -> !rule.clause().untestable().isEmpty())
                .forEach(rule -> page.append(row(rule, rule.clause().untestable())));
        return page.toString();
    }

    private static String row(Rule rule, String last) {
        ClauseInfo clause = rule.info();
        String source = clause.url() == null ? "" : ": [" + clause.source() + "](<" + clause.url() + ">)";
        return "| " + clause.text() + " | " + clause.authority() + source
                + (clause.scope() == null ? "" : " (" + clause.scope() + ")") + " | " + last + " |\n";
    }
}
