package dev.exeunt.mutants;

import static org.objectweb.asm.Opcodes.ACC_SYNCHRONIZED;
import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.DCONST_0;
import static org.objectweb.asm.Opcodes.FCONST_0;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.LCONST_0;
import static org.objectweb.asm.Opcodes.MONITORENTER;
import static org.objectweb.asm.Opcodes.MONITOREXIT;
import static org.objectweb.asm.Opcodes.NOP;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.POP2;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Each condition negated, each call dropped and each lock removed, one at a time. */
final class MechanicalMutants {
    private static final List<String> WHOLE_CLASSES = List.of(
            "java/lang/Shutdown",
            "java/lang/ApplicationShutdownHooks",
            "java/lang/Terminator",
            "java/io/DeleteOnExitHook");
    private static final Map<String, List<String>> SOME_METHODS = Map.of(
            "java/lang/Runtime", List.of("exit", "halt", "addShutdownHook", "removeShutdownHook"),
            "java/lang/System", List.of("exit"),
            "java/io/File", List.of("deleteOnExit"));

    /** One change to one fresh copy of a class. */
    private record Edit(String name, Runnable change) {}

    private MechanicalMutants() {}

    static List<String> classes(HostJdk jdk) {
        return Stream.concat(
                        WHOLE_CLASSES.stream().flatMap(name -> jdk.nest(name).stream()),
                        SOME_METHODS.keySet().stream().sorted())
                .toList();
    }

    /** Named like {@code Shutdown/exit.drop-halt.2}, which drops the second call of halt in exit. */
    static List<Mutant> of(HostJdk jdk) {
        List<Mutant> mutants = new ArrayList<>();
        Map<String, Integer> seen = new HashMap<>();
        for (String owner : classes(jdk)) {
            String family = owner.replaceAll(".*/|\\$.*", "");
            List<Edit> edits = edits(jdk.read(owner));
            for (int i = 0; i < edits.size(); i++) {
                int index = i;
                String name = family + "/" + edits.get(i).name();
                int ordinal = seen.merge(name, 1, Integer::sum);
                mutants.add(new Mutant(ordinal == 1 ? name : name + "." + ordinal, () -> {
                    ClassNode type = jdk.read(owner);
                    edits(type).get(index).change().run();
                    return List.of(type);
                }));
            }
        }
        return mutants;
    }

    private static List<Edit> edits(ClassNode type) {
        List<Edit> edits = new ArrayList<>();
        for (MethodNode method : type.methods) {
            if (SOME_METHODS.containsKey(type.name)
                    && !SOME_METHODS.get(type.name).contains(method.name)) {
                continue;
            }
            String place = method.name.replaceAll("[<>]", "") + ".";
            if ((method.access & ACC_SYNCHRONIZED) != 0) {
                edits.add(new Edit(place + "unlock", () -> method.access &= ~ACC_SYNCHRONIZED));
            }
            for (AbstractInsnNode instruction : method.instructions) {
                if (instruction instanceof JumpInsnNode jump && jump.getOpcode() != GOTO) {
                    edits.add(new Edit(place + "negate", () -> negate(jump)));
                } else if (instruction instanceof MethodInsnNode call && canDrop(call)) {
                    edits.add(new Edit(place + "drop-" + call.name, () -> drop(method.instructions, call)));
                } else if (instruction.getOpcode() == MONITORENTER) {
                    edits.add(new Edit(place + "unlock", () -> unlock(method.instructions, instruction)));
                }
            }
        }
        return edits;
    }

    /** An object cannot do without its constructor, and a builder only makes the text of a message. */
    private static boolean canDrop(MethodInsnNode call) {
        return !call.name.equals("<init>") && !call.owner.equals("java/lang/StringBuilder");
    }

    /** Opposite tests have neighbouring opcodes. */
    private static void negate(JumpInsnNode jump) {
        int first = jump.getOpcode() >= IFNULL ? IFNULL : IFEQ;
        jump.setOpcode(first + ((jump.getOpcode() - first) ^ 1));
    }

    /** The result, if there is one, becomes null, false or zero. */
    private static void drop(InsnList code, MethodInsnNode call) {
        Type[] arguments = Type.getArgumentTypes(call.desc);
        for (int i = arguments.length - 1; i >= 0; i--) {
            code.insertBefore(call, new InsnNode(arguments[i].getSize() == 2 ? POP2 : POP));
        }
        if (call.getOpcode() != INVOKESTATIC) {
            code.insertBefore(call, new InsnNode(POP));
        }
        code.set(
                call,
                new InsnNode(
                        switch (Type.getReturnType(call.desc).getSort()) {
                            case Type.VOID -> NOP;
                            case Type.OBJECT, Type.ARRAY -> ACONST_NULL;
                            case Type.LONG -> LCONST_0;
                            case Type.FLOAT -> FCONST_0;
                            case Type.DOUBLE -> DCONST_0;
                            default -> ICONST_0;
                        }));
    }

    /** The compiler keeps a block's monitor in a variable, which it touches just before each entry and exit. */
    private static void unlock(InsnList code, AbstractInsnNode entry) {
        int variable = monitorVariable(entry);
        AbstractInsnNode[] all = code.toArray();
        for (int i = code.indexOf(entry) + 1; i < all.length; i++) {
            if (all[i].getOpcode() == MONITORENTER && monitorVariable(all[i]) == variable) {
                break;
            }
            if (all[i].getOpcode() == MONITOREXIT && monitorVariable(all[i]) == variable) {
                code.set(all[i], new InsnNode(POP));
            }
        }
        code.set(entry, new InsnNode(POP));
    }

    private static int monitorVariable(AbstractInsnNode instruction) {
        return ((VarInsnNode) instruction.getPrevious()).var;
    }
}
