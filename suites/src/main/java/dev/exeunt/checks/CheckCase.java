package dev.exeunt.checks;

import dev.exeunt.clauses.Rule;
import dev.exeunt.fixtures.Trigger;
import dev.exeunt.harness.Jvm;
import dev.exeunt.harness.Transcript;
import dev.exeunt.reports.model.CheckInfo;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.platform.commons.support.ReflectionSupport;

/**
 * One entry of the catalogue: a {@link Check} method with its arguments.
 *
 * @param arguments what the method takes beside the {@link Jvm}
 */
public record CheckCase(String id, Method method, List<Object> arguments) {
    static List<CheckCase> of(Method method) {
        Check check = method.getAnnotation(Check.class);
        if (check == null) {
            return List.of();
        }
        List<CheckCase> cases = new ArrayList<>();
        for (Trigger trigger : check.under()) {
            cases.add(new CheckCase(
                    check.id() + "-on-" + trigger.name().toLowerCase(Locale.ROOT), method, List.of(trigger)));
        }
        for (String value : check.with()) {
            String suffix = value.replaceFirst("^-", "minus-").toLowerCase(Locale.ROOT);
            cases.add(new CheckCase(check.id() + "-" + suffix, method, List.of(value)));
        }
        return cases.isEmpty() ? List.of(new CheckCase(check.id(), method, List.of())) : cases;
    }

    public String topic() {
        return id.substring(0, id.indexOf('/'));
    }

    public Rule rule() {
        return Catalogue.rule(
                Objects.requireNonNull(method.getAnnotation(Check.class)).clause());
    }

    public CheckInfo info() {
        return new CheckInfo(id, rule().info());
    }

    /** What the check would run and assert, found by calling it with a JVM that starts nothing. */
    public Transcript rehearse() {
        Jvm jvm = Jvm.rehearsal();
        Object instance = ReflectionSupport.newInstance(method.getDeclaringClass());
        ReflectionSupport.invokeMethod(method, instance, argumentsWith(jvm).toArray());
        return jvm.transcript();
    }

    List<Object> argumentsWith(Jvm jvm) {
        return Stream.concat(Stream.of(jvm), arguments.stream()).toList();
    }
}
