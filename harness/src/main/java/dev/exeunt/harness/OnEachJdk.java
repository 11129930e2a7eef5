package dev.exeunt.harness;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.TestTemplate;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * A test that runs once on each JDK, and takes it as a {@link Jvm} parameter.
 *
 * <p>The JDKs are those in the configuration parameter or system property {@code exeunt.jdks}, separated as in a class
 * path; else {@code TEST_JDK_HOME}; else all that are found on the machine. {@code exeunt.timeoutFactor} scales how long
 * a program may make no progress before it counts as hung: 1 is about five seconds, and the default is 12.
 */
@Documented
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Retention(RetentionPolicy.RUNTIME)
@TestTemplate
@ExtendWith(EachJdkProvider.class)
public @interface OnEachJdk {}
