package dev.exeunt.clauses;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** One rule of shutdown. It stands on a constant, whose value is the rule's id and by which checks cite it. */
@Target(ElementType.FIELD)
@Retention(RetentionPolicy.RUNTIME)
public @interface Clause {
    Source source();

    String text();

    /** The first feature release whose text has the rule. On earlier ones it does not bind. */
    int since() default 8;

    /** Why no check can test the rule; empty when one does. */
    String untestable() default "";
}
