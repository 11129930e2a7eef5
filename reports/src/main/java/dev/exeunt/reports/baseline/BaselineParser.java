package dev.exeunt.reports.baseline;

import dev.exeunt.reports.InputException;
import dev.exeunt.reports.Selector;
import java.io.ByteArrayInputStream;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.schema.FailsafeSchema;

/** Reads YAML nodes rather than values, which keeps the lines, and keeps 17.10 from becoming the number 17.1. */
final class BaselineParser {
    static final int MAX_BYTES = 8 << 20;

    /** Room for every entry to reuse one target. */
    private static final int MAX_ALIASES = 2000;

    private static final List<String> ENTRY_KEYS = List.of("check", "target", "outcome", "reason", "link");
    private static final List<String> TARGET_KEYS = List.of("vendor", "vm", "version", "platform", "variant");

    private final String name;

    BaselineParser(String name) {
        this.name = name;
    }

    List<Entry> parse(byte[] yaml) {
        if (yaml.length > MAX_BYTES) {
            throw new InputException(
                    name + " is too large for a baseline: the limit is " + (MAX_BYTES >> 20) + " MiB.");
        }
        LoadSettings settings = LoadSettings.builder()
                .setSchema(new FailsafeSchema())
                .setCodePointLimit(MAX_BYTES)
                .setMaxAliasesForCollections(MAX_ALIASES)
                .build();
        List<Entry> entries = new ArrayList<>();
        try {
            for (Node document :
                    new Compose(settings).composeAllFromReader(new YamlUnicodeReader(new ByteArrayInputStream(yaml)))) {
                if (document instanceof SequenceNode list) {
                    list.getValue().forEach(node -> entries.add(entry(node)));
                } else if (!isBlank(document)) {
                    throw problem(document, "a baseline is a list, and each entry starts with \"- check:\".");
                }
            }
        } catch (MarkedYamlEngineException e) {
            throw new InputException(
                    place(e.getProblemMark()) + ": not valid YAML: " + e.getProblem()
                            + ". Indent with spaces, and quote a value that starts with * or holds \": \".",
                    e);
        } catch (YamlEngineException e) {
            throw new InputException(
                    name
                            + (e.getCause() instanceof CharacterCodingException
                                    ? " is not UTF-8 text. Save it as UTF-8."
                                    : " is not valid YAML: " + e.getMessage()),
                    e);
        } catch (StackOverflowError e) {
            throw new InputException(name + " is nested too deeply to be a baseline.", e);
        }
        return entries;
    }

    private Entry entry(Node node) {
        Map<String, Node> fields = fields(node, ENTRY_KEYS);
        Map<String, String> checks = new LinkedHashMap<>();
        for (Node check : items(required(fields, "check", node))) {
            checks.put(text(check), place(check.getStartMark()));
        }
        List<String> outcomes = texts(required(fields, "outcome", node));
        String reason = text(required(fields, "reason", node));
        Node link = fields.get("link");
        Node target = fields.get("target");
        return new Entry(
                place(node.getStartMark()),
                checks,
                target == null ? TargetSelector.ALL : targets(target),
                outcomes,
                link == null || isBlank(link) ? reason : reason + " (" + text(link) + ")");
    }

    private TargetSelector targets(Node node) {
        Map<String, Node> fields = fields(node, TARGET_KEYS);
        List<VersionRange> versions = new ArrayList<>();
        for (Node version : items(fields.get("version"))) {
            try {
                versions.add(VersionRange.parse(text(version)));
            } catch (IllegalArgumentException e) {
                throw problem(version, String.valueOf(e.getMessage()));
            }
        }
        return new TargetSelector(
                texts(fields.get("vendor")),
                texts(fields.get("vm")),
                texts(fields.get("platform")),
                texts(fields.get("variant")),
                versions);
    }

    private Map<String, Node> fields(Node node, List<String> keys) {
        String allowed = String.join(", ", keys);
        if (!(node instanceof MappingNode mapping)) {
            throw problem(node, "expected \"key: value\" lines here, with the keys " + allowed + ".");
        }
        Map<String, Node> fields = new HashMap<>();
        for (NodeTuple field : mapping.getValue()) {
            String key = text(field.getKeyNode());
            if (!keys.contains(key)) {
                String hint =
                        TARGET_KEYS.contains(key) ? " It belongs under \"target\"." : Selector.didYouMean(key, keys);
                throw problem(
                        field.getKeyNode(),
                        "unknown key \"" + key + "\"." + hint + " The keys here are " + allowed + ".");
            }
            if (fields.put(key, field.getValueNode()) != null) {
                throw problem(field.getKeyNode(), "\"" + key + "\" is given twice. A new entry starts with \"- \".");
            }
        }
        return fields;
    }

    private Node required(Map<String, Node> fields, String key, Node entry) {
        Node value = fields.get(key);
        if (value == null || isBlank(value)) {
            throw problem(entry, "this entry has no \"" + key + "\".");
        }
        return value;
    }

    /** One value, or a list of them. */
    private List<Node> items(@Nullable Node node) {
        if (!(node instanceof SequenceNode list)) {
            return node == null ? List.of() : List.of(node);
        }
        if (list.getValue().isEmpty()) {
            throw problem(node, "this list is empty.");
        }
        return list.getValue();
    }

    private List<String> texts(@Nullable Node node) {
        return items(node).stream().map(this::text).toList();
    }

    private String text(Node node) {
        if (!(node instanceof ScalarNode scalar) || isBlank(node)) {
            throw problem(node, "expected some text here.");
        }
        return Entry.plain(scalar.getValue());
    }

    private static boolean isBlank(Node node) {
        return node instanceof ScalarNode scalar
                && Entry.plain(scalar.getValue()).isEmpty();
    }

    private InputException problem(Node node, String message) {
        return new InputException(place(node.getStartMark()) + ": " + message);
    }

    private String place(Optional<Mark> mark) {
        return mark.isPresent() ? name + ", line " + (mark.get().getLine() + 1) : name;
    }
}
