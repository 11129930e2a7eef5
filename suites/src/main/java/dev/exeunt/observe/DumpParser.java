package dev.exeunt.observe;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the Java threads from a dump of HotSpot's or the agent's. Lines that it does not know are passed over. */
final class DumpParser {
    private static final Pattern HEADER = Pattern.compile("(?s)\"(.*)\" #(\\d{1,18})((?: [^\"]*)?)");
    private static final Pattern NATIVE_ID = Pattern.compile(" nid=(0x\\p{XDigit}{1,15}|[1-9]\\d{0,17})");
    private static final Pattern STATE = Pattern.compile(" +java\\.lang\\.Thread\\.State: (\\w+).*");
    private static final Pattern AWAITED =
            Pattern.compile("\t- (?:waiting|parking) [^<]*<(0x\\p{XDigit}+)> \\(a (.*)\\)");
    private static final Pattern HELD = Pattern.compile("\t- (?:locked )?<(0x\\p{XDigit}+)> .*");
    private static final Pattern OWNER = Pattern.compile("(?s)\t- owned by \"(.*)\" #(-?\\d{1,18})");
    private static final Pattern INITIALIZING =
            Pattern.compile("\t- waiting on the Class initialization monitor for (.*)");
    private static final Pattern MODULE = Pattern.compile("\\([^()/]*/");

    private static final class Draft {
        final JavaThread.Owner self;
        final String details;
        final List<String> stack = new ArrayList<>();
        String state = "";
        String address = "";

        @Nullable
        String lock;

        JavaThread.@Nullable Owner owner;

        Draft(Matcher header) {
            self = new JavaThread.Owner(header.group(1), Long.parseLong(header.group(2)));
            details = header.group(3) + " ";
        }
    }

    private final List<Draft> drafts = new ArrayList<>();
    private final Map<String, JavaThread.Owner> owners = new HashMap<>();

    private DumpParser() {}

    static List<JavaThread> parse(String dump) {
        DumpParser parser = new DumpParser();
        Draft current = null;
        String nameSoFar = "";
        for (String line : dump.lines().toList()) {
            String whole = nameSoFar.isEmpty() || line.startsWith("\"") ? line : nameSoFar + line;
            nameSoFar = "";
            if (whole.startsWith("\"")) {
                Matcher header = HEADER.matcher(whole);
                current = header.matches() ? new Draft(header) : null;
                if (current != null) {
                    parser.drafts.add(current);
                } else if (whole.indexOf('"', 1) < 0 && whole.length() < Lines.LONGEST) {
                    nameSoFar = whole + "\n";
                }
            } else if (current != null) {
                parser.read(current, line);
            }
        }
        return parser.drafts.stream().map(parser::finish).toList();
    }

    private void read(Draft thread, String line) {
        if (line.startsWith("\tat ")) {
            thread.stack.add(MODULE.matcher(line.substring("\tat ".length())).replaceFirst("("));
            return;
        }
        on(STATE, line, found -> thread.state = found.group(1));
        on(AWAITED, line, found -> {
            thread.address = found.group(1);
            thread.lock = found.group(2);
        });
        on(INITIALIZING, line, found -> thread.lock = "the initialization of " + found.group(1));
        on(OWNER, line, found -> thread.owner = new JavaThread.Owner(found.group(1), Long.parseLong(found.group(2))));
        on(HELD, line, found -> holds(thread, found.group(1)));
    }

    private static void on(Pattern pattern, String line, Consumer<Matcher> action) {
        Matcher matcher = pattern.matcher(line);
        if (matcher.matches()) {
            action.accept(matcher);
        }
    }

    /** A thread in {@code Object.wait} is shown as having locked the monitor that it has let go of. */
    private void holds(Draft thread, String address) {
        if (address.equals(thread.address) || (thread.address.isEmpty() && isInWait(thread))) {
            thread.address = address;
        } else {
            owners.put(address, thread.self);
        }
    }

    /** From compiled code, the line that names the monitor of a wait has no address. */
    private static boolean isInWait(Draft thread) {
        return !thread.stack.isEmpty() && thread.stack.get(0).startsWith("java.lang.Object.wait");
    }

    private JavaThread finish(Draft draft) {
        Matcher nativeId = NATIVE_ID.matcher(draft.details);
        return new JavaThread(
                draft.self.name(),
                draft.self.id(),
                nativeId.find() ? Long.decode(nativeId.group(1)) : 0,
                draft.details.contains(" daemon "),
                draft.state,
                List.copyOf(draft.stack),
                draft.lock,
                draft.owner != null ? draft.owner : owners.get(draft.address));
    }
}
