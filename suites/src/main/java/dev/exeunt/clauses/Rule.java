package dev.exeunt.clauses;

import dev.exeunt.harness.jdk.Capability;
import dev.exeunt.harness.jdk.Target;
import dev.exeunt.reports.model.Authority;
import dev.exeunt.reports.model.ClauseInfo;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A {@link Clause} with its id. */
public record Rule(String id, Clause clause) {
    private static final int OLDEST_RELEASE = 8;

    /** The rules that a class of constants declares. */
    public static List<Rule> in(Class<?> clauses) {
        List<Rule> rules = new ArrayList<>();
        for (Field field : clauses.getFields()) {
            try {
                rules.add(
                        new Rule((String) field.get(null), Objects.requireNonNull(field.getAnnotation(Clause.class))));
            } catch (IllegalAccessException e) {
                throw new LinkageError(e.getMessage(), e);
            }
        }
        return rules;
    }

    /** Whether breaking it is a FAIL on this target, and not just a difference. */
    public boolean binds(Target target) {
        Authority authority = clause.source().authority();
        boolean covered = authority == Authority.SPECIFIED
                || (authority == Authority.DOCUMENTED && target.has(Capability.HOTSPOT));
        return covered && target.version().feature() >= clause.since();
    }

    public ClauseInfo info() {
        Source source = clause.source();
        List<String> scope = new ArrayList<>();
        if (source.authority() == Authority.DOCUMENTED) {
            scope.add("HotSpot");
        }
        if (clause.since() > OLDEST_RELEASE) {
            scope.add("Java " + clause.since() + " and later");
        }
        return new ClauseInfo(
                clause.text(),
                source.authority(),
                source.title(),
                source.url(),
                scope.isEmpty() ? null : String.join(", ", scope));
    }
}
