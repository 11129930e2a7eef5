package dev.exeunt.mutants.faults;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Makes several mutants of one fault: one for each amount, and with the first amount one for each circumstance. */
@Retention(RetentionPolicy.RUNTIME)
public @interface Variants {
    /** What {@link Fault#amount()} returns: a count, or seconds. */
    int[] of() default {};

    When[] on() default {};
}
