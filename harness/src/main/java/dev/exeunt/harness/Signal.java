package dev.exeunt.harness;

/** A POSIX signal. */
public enum Signal {
    HUP,
    INT,
    QUIT,
    ABRT,
    KILL,
    USR1,
    SEGV,
    USR2,
    PIPE,
    ALRM,
    TERM,
    CHLD,
    CONT,
    STOP,
    WINCH
}
