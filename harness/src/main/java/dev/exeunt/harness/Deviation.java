package dev.exeunt.harness;

/** A run did not meet an expectation. */
public final class Deviation extends AssertionError {
    private static final long serialVersionUID = 1;

    private final String outcome;
    private final String expected;
    private final String actual;
    private final boolean fromConvention;

    Deviation(String outcome, String expected, String actual, boolean fromConvention) {
        super("expected: " + expected + "\nactual: " + actual);
        this.outcome = outcome;
        this.expected = expected;
        this.actual = actual;
        this.fromConvention = fromConvention;
    }

    /** A short, stable name for what happened. */
    public String outcome() {
        return outcome;
    }

    /** The expectation that was not met, in words. */
    public String expected() {
        return expected;
    }

    /** What was seen instead, in words. */
    public String actual() {
        return actual;
    }

    /** Whether the expectation was only a convention, such as status 143 after TERM. */
    public boolean fromConvention() {
        return fromConvention;
    }
}
