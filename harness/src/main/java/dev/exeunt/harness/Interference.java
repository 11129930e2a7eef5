package dev.exeunt.harness;

import dev.exeunt.fixtures.Protocol;
import dev.exeunt.fixtures.Trigger;
import dev.exeunt.harness.process.Host;
import dev.exeunt.harness.process.Remains;
import dev.exeunt.harness.process.Session;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds signs that the machine, and not the JVM, shaped a run. Asked only when the run deviates.
 *
 * @param arguments the program's, which may ask for a status that looks like a signal's
 * @param underShell runs the same program again as the child of a shell
 */
record Interference(Session session, Remains remains, List<String> arguments, Supplier<Remains> underShell) {
    static final List<String> SHELL = List.of("/bin/sh", "-c", "\"$@\"; exit $?", "sh");

    private static final List<Trigger> POLITE_SIGNALS = List.of(Trigger.TERM, Trigger.INT, Trigger.HUP);
    // The bound on the stack size leaves out the fixture that asks for an impossible one.
    private static final Pattern STARVATION = Pattern.compile(Protocol.CANNOT_RECORD
            + "|No space left on device|insufficient memory for the Java Runtime"
            + "|pthread_create failed \\(EAGAIN\\)(?=.*stacksize: \\d{1,6}k)");

    Optional<String> cause() {
        if (session.diskIsFull()) {
            return Optional.of("the disk that holds the scratch folder is full");
        }
        Matcher starved = STARVATION.matcher(remains.stderr() + remains.stdout());
        if (starved.find()) {
            return Optional.of("the machine ran out of disk, memory or threads: " + starved.group());
        }
        return killer().map(signal -> "the child was ended from outside, by " + signal);
    }

    private Optional<Trigger> killer() {
        int status = remains.status().orElse(0);
        if (status == Trigger.KILL.status() && !sent("sent KILL")) {
            return choseItsStatus() ? Optional.empty() : Optional.of(Trigger.KILL);
        }
        boolean asked = sent("sent ") || arguments.contains(Integer.toString(status));
        return asked
                ? Optional.empty()
                : POLITE_SIGNALS.stream()
                        .filter(signal -> signal.status() == status)
                        .findFirst();
    }

    /**
     * Java reports 137 for KILL and for {@code halt(137)} alike, but a shell says when its child was killed. This second
     * run only decides whom to blame; it cannot make the test pass.
     */
    private boolean choseItsStatus() {
        if (!Host.POSIX) {
            return true;
        }
        Remains again = underShell.get();
        return again.status().equals(remains.status())
                && again.stderr().equals(remains.stderr())
                && !again.stderr().contains("Killed");
    }

    private boolean sent(String prefix) {
        return remains.events().stream().anyMatch(event -> event.name().startsWith(prefix));
    }
}
