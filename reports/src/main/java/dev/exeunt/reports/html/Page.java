package dev.exeunt.reports.html;

import dev.exeunt.reports.model.Authority;
import dev.exeunt.reports.model.Mode;
import dev.exeunt.reports.model.TargetInfo;
import dev.exeunt.reports.view.Account;
import dev.exeunt.reports.view.Group;
import dev.exeunt.reports.view.Headline;
import dev.exeunt.reports.view.Matrix;
import dev.exeunt.reports.view.Standing;
import dev.exeunt.reports.view.Words;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What {@code page.mustache} reads. */
final class Page {
    private static final int ROOMY_TARGETS = 8;
    private static final int SHORT_LIST = 3;

    record Target(TargetInfo info, Standing verdict, String summary, String description) {}

    record Findings(String title, String whenEmpty, List<Finding> items) {
        int size() {
            return items.size();
        }

        boolean fits() {
            return items.size() <= SHORT_LIST;
        }
    }

    record Finding(String check, String link, List<Side> sides) {
        Finding(String check, List<Group> groups) {
            this(check, Links.row(check), groups.stream().map(Side::of).toList());
        }
    }

    record TargetLink(String id, String link) {}

    record Observation(Side side, List<TargetLink> targets, String account) {}

    /** Its rows are made as they are written, so a large matrix is never in memory twice. */
    record Topic(String name, int size, Iterator<MatrixRow> rows) {}

    private final Matrix matrix;
    private final Headline headline;
    private final List<Target> targets = new ArrayList<>();

    Page(Matrix matrix) {
        this.matrix = matrix;
        this.headline = Headline.of(matrix);
        for (TargetInfo target : matrix.targets()) {
            int column = targets.size();
            targets.add(new Target(
                    target,
                    matrix.verdict(column),
                    matrix.tally(matrix.rows(), column).summary(),
                    Words.target(target)));
        }
    }

    Mode mode() {
        return matrix.results().mode();
    }

    String version() {
        return matrix.results().exeuntVersion();
    }

    Headline headline() {
        return headline;
    }

    List<Target> targets() {
        return targets;
    }

    boolean crowded() {
        return targets.size() > ROOMY_TARGETS;
    }

    Standing[] standings() {
        return Standing.values();
    }

    Authority[] authorities() {
        return Authority.values();
    }

    List<Findings> findings() {
        List<Findings> findings = new ArrayList<>();
        if (targets.size() > 1) {
            List<Finding> differing = matrix.differing().stream()
                    .map(row -> new Finding(row.check().id(), row.sides()))
                    .toList();
            findings.add(new Findings("Where targets disagree", "No two targets behaved differently.", differing));
        }
        if (mode() != Mode.OBSERVE) {
            Map<String, List<Group>> byCheck = new LinkedHashMap<>();
            for (Group group : matrix.deviations()) {
                byCheck.computeIfAbsent(group.check().id(), check -> new ArrayList<>())
                        .add(group);
            }
            List<Finding> deviations = byCheck.entrySet().stream()
                    .map(each -> new Finding(each.getKey(), each.getValue()))
                    .toList();
            findings.add(new Findings("Deviations and errors", "None.", deviations));
        }
        return findings;
    }

    List<Observation> observations() {
        return mode() == Mode.OBSERVE
                ? matrix.groups().stream().map(Page::observation).toList()
                : List.of();
    }

    private static Observation observation(Group group) {
        List<TargetLink> links = group.targets().stream()
                .map(id -> new TargetLink(id, Links.cell(group.check().id(), id)))
                .toList();
        return new Observation(
                Side.of(group), links, String.join("\n", Account.of(group.check(), group.first(), Mode.OBSERVE)));
    }

    List<RaceTable> races() {
        return mode() == Mode.STRESS ? matrix.rows().stream().map(RaceTable::of).toList() : List.of();
    }

    List<Topic> topics() {
        List<Topic> topics = new ArrayList<>();
        matrix.topics()
                .forEach((name, rows) -> topics.add(new Topic(
                        name,
                        rows.size(),
                        rows.stream().map(row -> MatrixRow.of(row, matrix)).iterator())));
        return topics;
    }
}
