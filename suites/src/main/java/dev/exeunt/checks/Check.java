package dev.exeunt.checks;

import dev.exeunt.fixtures.Trigger;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.TestTemplate;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * A check: a Jupiter test that runs once on each target, which it takes as a {@link Jvm} parameter, and judges a
 * fixture's run by a clause. From an IDE it finds its targets as {@link OnEachJdk} does.
 */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@TestTemplate
@ExtendWith(CheckProvider.class)
public @interface Check {
    /** {@code topic/name}. Baselines and stored results refer to it, so it never changes. */
    String id();

    /** A constant from the package {@code clauses}. */
    String clause();

    /** Makes one check for each of these, with the id {@code topic/name-on-trigger}. The method takes a {@link Trigger}. */
    Trigger[] under() default {};

    /** Makes one check for each of these, with the id {@code topic/name-value}. The method takes a String. */
    String[] with() default {};
}
