package dev.exeunt.checks;

import dev.exeunt.checks.draining.DrainingChecks;
import dev.exeunt.checks.exit.ExitChecks;
import dev.exeunt.checks.exit.SecondExitChecks;
import dev.exeunt.checks.files.DeletionPhaseChecks;
import dev.exeunt.checks.files.FileChecks;
import dev.exeunt.checks.finalization.FinalizationChecks;
import dev.exeunt.checks.halt.HaltChecks;
import dev.exeunt.checks.hooks.FailingHookChecks;
import dev.exeunt.checks.hooks.HookChecks;
import dev.exeunt.checks.jni.InvocationChecks;
import dev.exeunt.checks.jni.NativeAgentChecks;
import dev.exeunt.checks.jni.NativeCodeChecks;
import dev.exeunt.checks.launcher.FailedLaunchChecks;
import dev.exeunt.checks.launcher.LaunchModeChecks;
import dev.exeunt.checks.locks.LockChecks;
import dev.exeunt.checks.locks.NarrowWindowChecks;
import dev.exeunt.checks.memory.MemoryChecks;
import dev.exeunt.checks.memory.OutOfMemoryFlagChecks;
import dev.exeunt.checks.process.ProcessSignalChecks;
import dev.exeunt.checks.process.SurroundingsChecks;
import dev.exeunt.checks.races.DisturbanceRaceChecks;
import dev.exeunt.checks.races.EndingRaceChecks;
import dev.exeunt.checks.races.RegistrationRaceChecks;
import dev.exeunt.checks.registration.LateRegistrationChecks;
import dev.exeunt.checks.registration.RegistrationChecks;
import dev.exeunt.checks.signals.SignalChecks;
import dev.exeunt.checks.signals.SignalHandlingChecks;
import dev.exeunt.checks.threads.ThreadChecks;
import dev.exeunt.checks.tools.DumpAtExitChecks;
import dev.exeunt.checks.tools.JavaAgentChecks;
import dev.exeunt.checks.tools.LoggingChecks;
import dev.exeunt.checks.tools.PerfDataChecks;
import dev.exeunt.checks.tools.SecurityManagerChecks;
import dev.exeunt.checks.virtual.VirtualThreadChecks;
import dev.exeunt.clauses.DrainingClauses;
import dev.exeunt.clauses.ExitClauses;
import dev.exeunt.clauses.FileClauses;
import dev.exeunt.clauses.FinalizationClauses;
import dev.exeunt.clauses.HaltClauses;
import dev.exeunt.clauses.HookClauses;
import dev.exeunt.clauses.LauncherClauses;
import dev.exeunt.clauses.LockClauses;
import dev.exeunt.clauses.MemoryClauses;
import dev.exeunt.clauses.NativeClauses;
import dev.exeunt.clauses.ProcessClauses;
import dev.exeunt.clauses.RaceClauses;
import dev.exeunt.clauses.RegistrationClauses;
import dev.exeunt.clauses.Rule;
import dev.exeunt.clauses.SecurityClauses;
import dev.exeunt.clauses.SignalClauses;
import dev.exeunt.clauses.ThreadClauses;
import dev.exeunt.clauses.ToolClauses;
import dev.exeunt.clauses.VirtualClauses;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Every check and every rule. Classes are listed and not scanned for, which would slow every command down. */
public final class Catalogue {
    /** In the order in which they are shown. */
    public static final List<String> TOPICS = List.of(
            "exit",
            "halt",
            "threads",
            "registration",
            "hooks",
            "signals",
            "memory",
            "files",
            "finalization",
            "locks",
            "virtual",
            "launcher",
            "native",
            "tools",
            "process",
            "draining",
            "races");

    static final List<Class<?>> CHECK_CLASSES = List.of(
            LongWaitChecks.class,
            ExitChecks.class,
            SecondExitChecks.class,
            HaltChecks.class,
            ThreadChecks.class,
            RegistrationChecks.class,
            LateRegistrationChecks.class,
            HookChecks.class,
            FailingHookChecks.class,
            SignalChecks.class,
            SignalHandlingChecks.class,
            MemoryChecks.class,
            OutOfMemoryFlagChecks.class,
            FileChecks.class,
            DeletionPhaseChecks.class,
            FinalizationChecks.class,
            LockChecks.class,
            NarrowWindowChecks.class,
            VirtualThreadChecks.class,
            FailedLaunchChecks.class,
            LaunchModeChecks.class,
            InvocationChecks.class,
            NativeAgentChecks.class,
            NativeCodeChecks.class,
            JavaAgentChecks.class,
            DumpAtExitChecks.class,
            PerfDataChecks.class,
            LoggingChecks.class,
            SecurityManagerChecks.class,
            ProcessSignalChecks.class,
            SurroundingsChecks.class,
            DrainingChecks.class,
            EndingRaceChecks.class,
            RegistrationRaceChecks.class,
            DisturbanceRaceChecks.class);

    static final List<Class<?>> CLAUSE_CLASSES = List.of(
            ExitClauses.class,
            HaltClauses.class,
            ThreadClauses.class,
            RegistrationClauses.class,
            HookClauses.class,
            SignalClauses.class,
            MemoryClauses.class,
            FileClauses.class,
            FinalizationClauses.class,
            LockClauses.class,
            VirtualClauses.class,
            LauncherClauses.class,
            NativeClauses.class,
            ToolClauses.class,
            SecurityClauses.class,
            ProcessClauses.class,
            DrainingClauses.class,
            RaceClauses.class);

    private static final List<CheckCase> CHECKS = CHECK_CLASSES.stream()
            .flatMap(type -> Arrays.stream(type.getDeclaredMethods()))
            .flatMap(method -> CheckCase.of(method).stream())
            .sorted(Comparator.comparingInt((CheckCase check) -> TOPICS.indexOf(check.topic()))
                    .thenComparing(CheckCase::id))
            .toList();

    private static final Map<String, Rule> RULES = CLAUSE_CLASSES.stream()
            .flatMap(type -> Rule.in(type).stream())
            .collect(Collectors.toUnmodifiableMap(Rule::id, rule -> rule));

    private Catalogue() {}

    /** By topic, then by id. */
    public static List<CheckCase> checks() {
        return CHECKS;
    }

    public static List<String> ids() {
        return CHECKS.stream().map(CheckCase::id).toList();
    }

    /** By id. */
    public static List<Rule> rules() {
        return RULES.values().stream().sorted(Comparator.comparing(Rule::id)).toList();
    }

    static Rule rule(String id) {
        return Objects.requireNonNull(RULES.get(id), () -> "no class in the catalogue declares the clause " + id);
    }
}
