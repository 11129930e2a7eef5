package dev.exeunt.reports;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Words a failed file operation for the user. */
public final class FileProblem {
    private FileProblem() {}

    /** Completes "cannot ..." with the action, such as {@code read a.yaml}, and the cause. */
    public static InputException cannot(String action, IOException cause) {
        return new InputException("cannot " + action + ": " + reason(cause), cause);
    }

    private static String reason(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (cause instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (cause instanceof FileAlreadyExistsException exists) {
            return exists.getFile() + " is not a folder";
        }
        String reason = cause instanceof FileSystemException failed ? failed.getReason() : cause.getMessage();
        return reason == null ? cause.toString() : reason;
    }
}
