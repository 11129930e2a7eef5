package dev.exeunt.mutants.faults;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** The calls in the JDK that a method of {@link Seams} takes over. */
@Retention(RetentionPolicy.RUNTIME)
public @interface Seam {
    /** The class that makes the calls. */
    String in();

    /** A pattern for the names of the methods that make them. */
    String from();

    /** The name of the method that is called. */
    String to();
}
