package dev.exeunt.cli;

import dev.exeunt.reports.view.Text;
import java.io.Console;
import java.io.PrintWriter;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** Where a command prints, and what that place can show. */
final class Terminal {
    private final CommandLine command;

    Terminal(CommandLine command) {
        this.command = command;
    }

    Terminal(CommandSpec spec) {
        this(spec.commandLine());
    }

    PrintWriter out() {
        return command.getOut();
    }

    /** Prints a line that may hold text from anywhere. */
    void line(String text) {
        out().println(Text.block(text));
    }

    /** Tells the user something that is not the command's output. */
    void note(String text) {
        command.getErr().println("exeunt: " + Text.block(text));
    }

    /** Whether a person is watching, so that a line may be redrawn. */
    boolean isLive() {
        Map<String, String> environment = System.getenv();
        boolean plain = "dumb".equals(environment.get("TERM"))
                || !environment.getOrDefault("CI", "").isEmpty();
        return !plain && isTerminal(System.console());
    }

    boolean hasColour() {
        return isLive() && System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
    }

    /** From Java 22 there may be a console without a terminal, and a method that tells. */
    private static boolean isTerminal(@Nullable Console console) {
        try {
            return console != null
                    && (boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException olderJava) {
            return true;
        }
    }
}
