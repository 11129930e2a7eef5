package dev.exeunt.mutants;

import dev.exeunt.mutants.faults.ExitFaults;
import dev.exeunt.mutants.faults.Fault;
import dev.exeunt.mutants.faults.FileFaults;
import dev.exeunt.mutants.faults.HaltFaults;
import dev.exeunt.mutants.faults.RaceFaults;
import dev.exeunt.mutants.faults.RegisterFaults;
import dev.exeunt.mutants.faults.RegistrationFaults;
import dev.exeunt.mutants.faults.SignalFaults;
import dev.exeunt.mutants.faults.StartingFaults;
import dev.exeunt.mutants.faults.StateFaults;
import dev.exeunt.mutants.faults.StatusFaults;
import dev.exeunt.mutants.faults.ThreadFaults;
import dev.exeunt.mutants.faults.TimeLimitFaults;
import dev.exeunt.mutants.faults.UncaughtFaults;
import dev.exeunt.mutants.faults.Variants;
import dev.exeunt.mutants.faults.WaitingFaults;
import dev.exeunt.mutants.faults.When;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.tree.ClassNode;

/** A mutant for each variant of each fault in the package {@code faults}. */
final class PlausibleMutants {
    private static final List<Class<?>> FAMILIES = List.of(
            StartingFaults.class,
            WaitingFaults.class,
            TimeLimitFaults.class,
            RegisterFaults.class,
            RegistrationFaults.class,
            ExitFaults.class,
            StatusFaults.class,
            HaltFaults.class,
            SignalFaults.class,
            StateFaults.class,
            ThreadFaults.class,
            UncaughtFaults.class,
            FileFaults.class,
            RaceFaults.class);

    private PlausibleMutants() {}

    /** Has every seam, and every class that a mechanical mutant replaces, but no fault. */
    static Mutant control(HostJdk jdk) {
        return new Mutant("control/healthy", () -> {
            Map<String, ClassNode> classes = new HashMap<>();
            MechanicalMutants.classes(jdk).forEach(name -> classes.put(name, jdk.read(name)));
            weaver(jdk, Fault.class).choose(Fault.class, When.ALWAYS, 0).forEach(type -> classes.put(type.name, type));
            return classes.values();
        });
    }

    /** Named like {@code time-limit/join-5-on-hup}. A fault that overrides a seam which this JDK lacks is left out. */
    static List<Mutant> of(HostJdk jdk) {
        Set<String> missing = weaver(jdk, Fault.class).missing();
        return FAMILIES.stream()
                .flatMap(family ->
                        Arrays.stream(family.getDeclaredClasses()).sorted(Comparator.comparing(Class::getName)))
                .filter(fault -> !Modifier.isAbstract(fault.getModifiers()))
                .filter(fault -> lineage(fault)
                        .flatMap(type -> Arrays.stream(type.getDeclaredMethods()))
                        .map(Method::getName)
                        .noneMatch(missing::contains))
                .flatMap(fault -> variants(jdk, fault).stream())
                .toList();
    }

    private static Stream<Class<?>> lineage(Class<?> fault) {
        return Stream.iterate(fault, type -> type != Fault.class, Class::getSuperclass);
    }

    private static List<Mutant> variants(HostJdk jdk, Class<?> fault) {
        Variants variants = fault.getAnnotation(Variants.class);
        int[] amounts = variants == null ? new int[0] : variants.of();
        When[] circumstances = variants == null ? new When[] {When.ALWAYS} : variants.on();
        List<Mutant> mutants = new ArrayList<>();
        Arrays.stream(amounts).forEach(amount -> mutants.add(mutant(jdk, fault, When.ALWAYS, amount)));
        for (When when : circumstances) {
            mutants.add(mutant(jdk, fault, when, amounts.length == 0 ? 0 : amounts[0]));
        }
        return mutants;
    }

    private static Mutant mutant(HostJdk jdk, Class<?> fault, When when, int amount) {
        String words = fault.getNestHost().getSimpleName().replace("Faults", "/")
                + fault.getSimpleName()
                + (amount == 0 ? "" : "-" + amount)
                + (when == When.ALWAYS ? "" : "-on-" + when);
        String name = words.replaceAll("(?<=[a-z])(?=[A-Z])|_", "-").toLowerCase(Locale.ROOT);
        return new Mutant(name, () -> weaver(jdk, fault).choose(fault, when, amount));
    }

    /** Of the families, only the fault's own goes into the JDK. */
    private static Weaver weaver(HostJdk jdk, Class<?> fault) {
        try (Stream<Path> files = Files.list(
                Path.of(Fault.class.getResource("Fault.class").toURI()).getParent())) {
            List<String> own = lineage(fault)
                    .map(type -> type.getName().replaceFirst(".*\\.", ""))
                    .toList();
            return new Weaver(
                    jdk,
                    files.filter(file -> {
                                String name = file.getFileName().toString();
                                return !name.contains("Faults$") || own.stream().anyMatch(name::startsWith);
                            })
                            .filter(file -> !file.toString().endsWith("Faults.class")
                                    || file.endsWith(fault.getNestHost().getSimpleName() + ".class"))
                            .map(HostJdk::parse)
                            .toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }
}
