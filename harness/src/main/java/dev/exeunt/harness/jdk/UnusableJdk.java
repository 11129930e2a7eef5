package dev.exeunt.harness.jdk;

/** A path that is no JDK, or a JDK that cannot be tested. The message names it and the cause. */
public final class UnusableJdk extends RuntimeException {
    private static final long serialVersionUID = 1;

    UnusableJdk(String path, String cause) {
        super(path + ": " + cause);
    }
}
