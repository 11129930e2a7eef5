package dev.exeunt.mutants.faults;

/** The circumstances to which a fault may be confined. Outside them the JDK is healthy. */
public enum When {
    ALWAYS,
    RETURN,
    THROW,
    EXIT,
    EXIT_ZERO,
    EXIT_NEGATIVE,
    EXIT_ABOVE_127,
    TERM,
    INT,
    HUP,
    NO_HOOKS,
    REMOVAL;

    boolean holds() {
        boolean exit = Story.trigger == EXIT;
        return switch (this) {
            case ALWAYS -> true;
            case EXIT_ZERO -> exit && Story.status == 0;
            case EXIT_NEGATIVE -> exit && Story.status < 0;
            case EXIT_ABOVE_127 -> exit && Story.status > 127;
            case NO_HOOKS -> !Story.anyAdded;
            case REMOVAL -> Story.anyRemoved;
            default -> Story.trigger == this;
        };
    }
}
