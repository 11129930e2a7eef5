package dev.exeunt.reports.model;

/** Who stands behind a rule. */
public enum Authority {
    /** The Java SE API, JLS, JVMS, JNI or JVMTI. */
    SPECIFIED,
    /** One VM family's manual. */
    DOCUMENTED,
    /** What OpenJDK does, promised nowhere. */
    OBSERVED
}
