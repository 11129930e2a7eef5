package dev.exeunt.clauses;

import static dev.exeunt.reports.model.Authority.DOCUMENTED;
import static dev.exeunt.reports.model.Authority.OBSERVED;
import static dev.exeunt.reports.model.Authority.SPECIFIED;

import dev.exeunt.reports.model.Authority;
import org.jspecify.annotations.Nullable;

/** The texts that clauses come from. Those that are documented are HotSpot's, and bind no other VM. */
public enum Source {
    RUNTIME(SPECIFIED, "Java SE API, Runtime", api(25, "lang/Runtime.html")),
    RUNTIME_EXIT(SPECIFIED, "Java SE API, Runtime.exit", api(17, "lang/Runtime.html#exit(int)")),
    RUNTIME_HALT(SPECIFIED, "Java SE API, Runtime.halt", api(17, "lang/Runtime.html#halt(int)")),
    ADD_HOOK(
            SPECIFIED,
            "Java SE API, Runtime.addShutdownHook",
            api(17, "lang/Runtime.html#addShutdownHook(java.lang.Thread)")),
    REMOVE_HOOK(
            SPECIFIED,
            "Java SE API, Runtime.removeShutdownHook",
            api(17, "lang/Runtime.html#removeShutdownHook(java.lang.Thread)")),
    FINALIZERS_ON_EXIT(
            SPECIFIED,
            "Java SE 9 API, Runtime.runFinalizersOnExit",
            "https://docs.oracle.com/javase/9/docs/api/java/lang/Runtime.html#runFinalizersOnExit-boolean-"),
    THREAD(SPECIFIED, "Java SE API, Thread", api(25, "lang/Thread.html")),
    UNCAUGHT_HANDLER(
            SPECIFIED,
            "Java SE API, Thread.UncaughtExceptionHandler",
            api(25, "lang/Thread.UncaughtExceptionHandler.html")),
    DELETE_ON_EXIT(SPECIFIED, "Java SE API, File.deleteOnExit", api(25, "io/File.html#deleteOnExit()")),
    DELETE_ON_EXIT_17(SPECIFIED, "Java SE 17 API, File.deleteOnExit", api(17, "io/File.html#deleteOnExit()")),
    CHECK_EXIT(
            SPECIFIED,
            "Java SE 17 API, SecurityManager.checkExit",
            api(17, "lang/SecurityManager.html#checkExit(int)")),
    INSTRUMENT(
            SPECIFIED,
            "Java SE API, java.lang.instrument",
            "https://docs.oracle.com/en/java/javase/25/docs/api/java.instrument/java/lang/instrument/package-summary.html"),
    JNI_INVOCATION(
            SPECIFIED,
            "JNI, The Invocation API",
            "https://docs.oracle.com/en/java/javase/25/docs/specs/jni/invocation.html"),
    JVMTI(SPECIFIED, "JVM Tool Interface", "https://docs.oracle.com/en/java/javase/25/docs/specs/jvmti.html"),
    JLS_EXIT(
            SPECIFIED,
            "JLS 12.8, Program Exit",
            "https://docs.oracle.com/javase/specs/jls/se11/html/jls-12.html#jls-12.8"),
    JVMS_EXIT(
            SPECIFIED,
            "JVMS 5.7, Java Virtual Machine Exit",
            "https://docs.oracle.com/javase/specs/jvms/se7/html/jvms-5.html#jvms-5.7"),
    JAVA_MANUAL(
            DOCUMENTED,
            "The java command's manual",
            "https://docs.oracle.com/en/java/javase/23/docs/specs/man/java.html"),
    JAVA_MANUAL_9(
            DOCUMENTED,
            "The java command's manual for JDK 9, Exit Status",
            "https://docs.oracle.com/javase/9/tools/java.htm"),
    OPENJDK(OBSERVED, "OpenJDK 8 to 25, as measured on Linux", null);

    private final Authority authority;
    private final String title;
    private final @Nullable String url;

    Source(Authority authority, String title, @Nullable String url) {
        this.authority = authority;
        this.title = title;
        this.url = url;
    }

    public Authority authority() {
        return authority;
    }

    public String title() {
        return title;
    }

    public @Nullable String url() {
        return url;
    }

    private static String api(int release, String page) {
        return "https://docs.oracle.com/en/java/javase/" + release + "/docs/api/java.base/java/" + page;
    }
}
