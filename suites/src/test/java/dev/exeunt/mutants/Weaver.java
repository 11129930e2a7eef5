package dev.exeunt.mutants;

import static org.objectweb.asm.Opcodes.ACC_NATIVE;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ARETURN;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.NEW;

import dev.exeunt.mutants.faults.Fault;
import dev.exeunt.mutants.faults.Seam;
import dev.exeunt.mutants.faults.Seams;
import dev.exeunt.mutants.faults.When;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Sends the JDK's calls at each {@link Seam} through one fault. */
final class Weaver {
    private static final String SEAMS = Type.getInternalName(Seams.class);
    private static final String FAULT = Type.getInternalName(Fault.class);
    private static final String WHEN = Type.getInternalName(When.class);
    private static final String STORY = FAULT.replace("Fault", "Story");

    private final HostJdk jdk;
    private final Map<String, ClassNode> classes = new HashMap<>();
    private final Set<String> missing = new HashSet<>();

    /** The support classes are changed in place. */
    Weaver(HostJdk jdk, Collection<ClassNode> support) {
        this.jdk = jdk;
        support.forEach(type -> classes.put(type.name, type));
        for (Method method : Seams.class.getDeclaredMethods()) {
            if (method.isAnnotationPresent(Seam.class)) {
                weave(method.getName(), method.getAnnotation(Seam.class));
            }
        }
    }

    /** The seams whose calls this JDK does not make. */
    Set<String> missing() {
        return missing;
    }

    Collection<ClassNode> choose(Class<?> fault, When when, int amount) {
        String name = Type.getInternalName(fault);
        MethodNode chosen = body(FAULT, "chosen");
        chosen.visitTypeInsn(NEW, name);
        chosen.visitInsn(DUP);
        chosen.visitMethodInsn(INVOKESPECIAL, name, "<init>", "()V", false);
        chosen.visitInsn(ARETURN);
        MethodNode circumstance = body(FAULT, "when");
        circumstance.visitFieldInsn(GETSTATIC, WHEN, when.name(), Type.getDescriptor(When.class));
        circumstance.visitInsn(ARETURN);
        MethodNode number = body(FAULT, "amount");
        number.visitLdcInsn(amount);
        number.visitInsn(IRETURN);
        return classes.values();
    }

    private void weave(String name, Seam seam) {
        List<MethodInsnNode> calls = !jdk.has(seam.in())
                ? List.of()
                : patched(seam.in()).methods.stream()
                        .filter(method -> method.name.matches(seam.from()))
                        .flatMap(method -> Arrays.stream(method.instructions.toArray()))
                        .filter(instruction -> instruction instanceof MethodInsnNode call
                                && call.name.equals(seam.to())
                                && !call.owner.equals(SEAMS))
                        .map(MethodInsnNode.class::cast)
                        .toList();
        if (calls.isEmpty()) {
            missing.add(name);
            return;
        }
        MethodNode original = body(SEAMS, name);
        MethodInsnNode first = calls.get(0);
        expose(first);
        loadArguments(original, 1);
        original.instructions.add(first.clone(Map.of()));
        returnResult(original);
        MethodNode entry = entry(original);
        classes.get(SEAMS).methods.add(entry);
        for (MethodInsnNode call : calls) {
            call.setOpcode(INVOKESTATIC);
            call.owner = SEAMS;
            call.name = entry.name;
            call.desc = entry.desc;
            call.itf = false;
        }
    }

    /** What the JDK now calls: it tells the story, and then asks the fault. Boot classes are not verified, so no casts. */
    private MethodNode entry(MethodNode seam) {
        MethodNode entry = new MethodNode(ACC_PUBLIC | ACC_STATIC, seam.name + "Seam", seam.desc, null, null);
        method(STORY, seam.name).ifPresent(note -> {
            loadArguments(entry, 0);
            entry.visitMethodInsn(INVOKESTATIC, STORY, note.name, note.desc, false);
        });
        entry.visitMethodInsn(INVOKESTATIC, FAULT, "current", "()L" + SEAMS + ";", false);
        loadArguments(entry, 0);
        entry.visitMethodInsn(INVOKEVIRTUAL, SEAMS, seam.name, seam.desc, false);
        returnResult(entry);
        return entry;
    }

    /** The call now comes from another package. */
    private void expose(MethodInsnNode call) {
        ClassNode owner = classes.containsKey(call.owner) ? classes.get(call.owner) : jdk.read(call.owner);
        for (MethodNode method : owner.methods) {
            if (method.name.equals(call.name) && (method.access & ACC_PUBLIC) == 0) {
                method.access = (method.access & ~ACC_PRIVATE) | ACC_PUBLIC;
                owner.access |= ACC_PUBLIC;
                classes.put(owner.name, owner);
            }
        }
    }

    private ClassNode patched(String name) {
        return classes.computeIfAbsent(name, jdk::read);
    }

    private Optional<MethodNode> method(String owner, String name) {
        return classes.get(owner).methods.stream()
                .filter(method -> method.name.equals(name))
                .findFirst();
    }

    private MethodNode body(String owner, String name) {
        MethodNode method = method(owner, name).orElseThrow();
        method.access &= ~ACC_NATIVE;
        return method;
    }

    private static void loadArguments(MethodNode method, int firstVariable) {
        int variable = firstVariable;
        for (Type argument : Type.getArgumentTypes(method.desc)) {
            method.visitVarInsn(argument.getOpcode(ILOAD), variable);
            variable += argument.getSize();
        }
    }

    private static void returnResult(MethodNode method) {
        method.visitInsn(Type.getReturnType(method.desc).getOpcode(IRETURN));
    }
}
