package dev.exeunt.reports;

/** Something the user gave is unusable. The message names the cause, and is all that they see. */
public final class InputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public InputException(String message) {
        super(message);
    }

    public InputException(String message, Throwable cause) {
        super(message, cause);
    }
}
