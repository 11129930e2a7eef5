package dev.exeunt.harness;

/** The JVM is not to blame: the program never reached its trigger, or the machine failed. */
public final class CannotJudge extends RuntimeException {
    private static final long serialVersionUID = 1;

    public CannotJudge(String message) {
        super(message);
    }

    public CannotJudge(String message, Throwable cause) {
        super(message + ": " + cause.getMessage(), cause);
    }
}
