package dev.exeunt.cli;

import dev.exeunt.harness.jdk.Capability;
import dev.exeunt.harness.jdk.Target;
import dev.exeunt.reports.ExitStatus;
import dev.exeunt.reports.model.TargetInfo;
import dev.exeunt.run.Evidences;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "jdks", description = "List the JDKs that 'run' would test.", sortOptions = false)
final class JdksCommand implements Callable<Integer> {
    @Spec
    @SuppressWarnings("NullAway.Init")
    private CommandSpec spec;

    @Mixin
    private TargetOptions targetOptions = new TargetOptions();

    @Override
    public Integer call() {
        Terminal terminal = new Terminal(spec);
        try (Interruption interruption = targetOptions.openSession()) {
            for (Target target : targetOptions.resolve(interruption.session(), terminal)) {
                TargetInfo info = Evidences.of(target);
                terminal.line(info.id() + "  " + info.path());
                terminal.line("    " + String.join(", ", info.version(), info.vendor(), info.vm()));
                List<String> lacking = Arrays.stream(Capability.values())
                        .filter(capability -> !target.has(capability))
                        .map(Capability::description)
                        .toList();
                if (!lacking.isEmpty()) {
                    terminal.line("    lacks " + String.join(", ", lacking));
                }
                if (target.refusal() != null) {
                    terminal.line("    refuses the variant: " + target.refusal());
                }
            }
        }
        return ExitStatus.CLEAN;
    }
}
