package dev.exeunt.mutants;

import java.util.Collection;
import java.util.function.Supplier;
import org.objectweb.asm.tree.ClassNode;

/**
 * A faulty JDK, as the classes that replace or join those of {@code java.base}.
 *
 * @param name {@code family/fault}, where a mechanical mutant's family is the class that it changes
 */
record Mutant(String name, Supplier<Collection<ClassNode>> classes) {
    String family() {
        return name.substring(0, name.indexOf('/'));
    }

    static boolean isMechanical(String name) {
        return Character.isUpperCase(name.charAt(0));
    }
}
