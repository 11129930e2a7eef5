package dev.exeunt.cli;

import dev.exeunt.harness.CannotJudge;
import dev.exeunt.harness.jdk.UnusableJdk;
import dev.exeunt.harness.jdk.UserPaths;
import dev.exeunt.reports.ExitStatus;
import dev.exeunt.reports.InputException;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(
        name = "exeunt",
        description = "Checks that JVMs shut down as specified, and shows where they differ.",
        mixinStandardHelpOptions = true,
        versionProvider = Version.class,
        scope = CommandLine.ScopeType.INHERIT,
        synopsisSubcommandLabel = "COMMAND",
        usageHelpWidth = 100,
        subcommands = {
            RunCommand.class,
            StressCommand.class,
            ObserveCommand.class,
            ReportCommand.class,
            DiffCommand.class,
            BaselineCommand.class,
            JdksCommand.class,
            ListCommand.class,
            ExplainCommand.class,
            CompletionCommand.class,
            CommandLine.HelpCommand.class
        },
        exitCodeListHeading = "%nExit status:%n",
        exitCodeList = {
            "0:clean",
            "1:failures or, for diff and observe, differences",
            "2:bad usage or input, or nothing selected",
            "3:errors and no failures"
        })
public final class Exeunt {
    /** As near to the start of the process as is cheap to know. */
    static final long START_NANOS = System.nanoTime();

    private Exeunt() {}

    public static void main(String[] arguments) {
        startChildrenDirectly();
        int status = commandLine().execute(arguments);
        Interruption.yieldToSignal();
        System.exit(status);
    }

    /** By default a helper program runs before each child. From Java 25 the way round it is deprecated, and warns. */
    private static void startChildrenDirectly() {
        if (System.getProperty("os.name").equals("Linux") && Runtime.version().feature() < 25) {
            System.getProperties().putIfAbsent("jdk.lang.Process.launchMechanism", "VFORK");
        }
    }

    static CommandLine commandLine() {
        return new CommandLine(new Exeunt())
                .registerConverter(Path.class, UserPaths::of)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler(Exeunt::misuse)
                .setExecutionExceptionHandler((problem, command, parsed) -> failure(problem, command));
    }

    private static int misuse(CommandLine.ParameterException problem, String[] arguments) {
        CommandLine command = problem.getCommandLine();
        new Terminal(command).note(String.valueOf(problem.getMessage()));
        CommandLine.UnmatchedArgumentException.printSuggestions(problem, command.getErr());
        if (problem instanceof CommandLine.UnmatchedArgumentException
                && command.getCommand() instanceof ObserveCommand) {
            command.getErr().println("What is meant for java goes after --, as in: observe -- -jar app.jar");
        }
        command.getErr().println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
        return ExitStatus.BAD_INPUT;
    }

    private static int failure(Exception problem, CommandLine command) {
        boolean badInput = problem instanceof InputException || problem instanceof UnusableJdk;
        boolean foreseen = badInput || problem instanceof CannotJudge || problem instanceof CancellationException;
        new Terminal(command).note(foreseen ? String.valueOf(problem.getMessage()) : "a fault in Exeunt: " + problem);
        if (!foreseen) {
            problem.printStackTrace(command.getErr());
        }
        return badInput ? ExitStatus.BAD_INPUT : ExitStatus.ERRORS;
    }
}
