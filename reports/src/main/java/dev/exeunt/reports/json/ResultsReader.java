package dev.exeunt.reports.json;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.exeunt.reports.FileProblem;
import dev.exeunt.reports.InputException;
import dev.exeunt.reports.model.Results;
import dev.exeunt.reports.view.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.deser.jdk.StringDeserializer;
import tools.jackson.databind.exc.InvalidFormatException;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;

/** Reads a stored {@code results.json}, or says exactly why it cannot. */
public final class ResultsReader {
    public static final long MAX_BYTES = 512L << 20;

    private final JsonMapper mapper = JsonMapper.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(EnumFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
            .disable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            .addModule(new SimpleModule().addDeserializer(String.class, new SharedStrings()))
            .withConfigOverride(Map.class, maps -> maps.setNullHandling(JsonSetter.Value.forContentNulls(Nulls.FAIL)))
            .withConfigOverride(
                    List.class, lists -> lists.setNullHandling(JsonSetter.Value.forContentNulls(Nulls.FAIL)))
            .build();

    public Results read(Path file) {
        try {
            if (!Files.readAttributes(file, BasicFileAttributes.class).isRegularFile()) {
                throw new InputException(file + " is not a regular file.");
            }
            if (Files.size(file) > MAX_BYTES) {
                throw new InputException(
                        file + " is too large: the limit for results is " + (MAX_BYTES >> 20) + " MiB.");
            }
            checkSchema(file);
            Results results = mapper.readValue(file, Results.class);
            Consistency.check(results);
            return results;
        } catch (IOException e) {
            throw FileProblem.cannot("read " + file, e);
        } catch (JacksonIOException e) {
            throw FileProblem.cannot("read " + file, Objects.requireNonNull(e.getCause()));
        } catch (JacksonException e) {
            throw new InputException(file + problem(e, file.toFile().length()), e);
        } catch (IllegalArgumentException e) {
            throw new InputException(file + " is damaged: " + e.getMessage() + ".", e);
        }
    }

    /** Comes first, because a later schema may break everything else. */
    private void checkSchema(Path file) {
        try (JsonParser json = mapper.createParser(file)) {
            JsonToken first = json.nextToken();
            if (first == null) {
                throw new InputException(file + " is empty.");
            }
            while (first == JsonToken.START_OBJECT && json.nextToken() == JsonToken.PROPERTY_NAME) {
                if (json.nextToken() == JsonToken.VALUE_NUMBER_INT
                        && json.currentName().equals("schema")
                        && json.getIntValue() > 0) {
                    if (json.getIntValue() > Results.SCHEMA) {
                        throw new InputException(file + " has schema " + json.getIntValue()
                                + ", but this Exeunt reads up to schema " + Results.SCHEMA + ". Use a newer Exeunt.");
                    }
                    return;
                }
                json.skipChildren();
            }
            throw new InputException(file + " is not Exeunt's results: it has no \"schema\" number.");
        }
    }

    private static String problem(JacksonException failure, long size) {
        TokenStreamLocation location = failure.getLocation();
        if (isTruncation(failure, size)) {
            return " is truncated: it ends in the middle of its JSON.";
        }
        StringBuilder path = new StringBuilder();
        for (JacksonException.Reference step : failure.getPath()) {
            path.append(
                    step.getPropertyName() == null
                            ? "[" + step.getIndex() + "]"
                            : (path.isEmpty() ? "" : ".") + step.getPropertyName());
        }
        String place = (path.isEmpty() ? "" : " at " + path)
                + (location == null
                        ? ""
                        : " (line " + location.getLineNr() + ", column " + location.getColumnNr() + ")");
        return " is damaged, or is not Exeunt's results" + place + ": " + Text.clip(cause(failure), 200) + ".";
    }

    /** The parser tells an early end only in its message, and takes a word that was cut, such as {@code fals}, for a typo. */
    private static boolean isTruncation(JacksonException failure, long size) {
        String message = String.valueOf(failure.getOriginalMessage());
        long offset = failure.getLocation() == null ? 0 : failure.getLocation().getByteOffset();
        return message.contains("end-of-input")
                || (message.startsWith("Unrecognized token") && offset > 0 && size - offset < "false".length());
    }

    private static String cause(JacksonException failure) {
        if (failure.getCause() instanceof IllegalArgumentException invalid) {
            return String.valueOf(invalid.getMessage());
        }
        if (failure instanceof InvalidFormatException format) {
            return "\"" + format.getValue() + "\" is not allowed there";
        }
        if (failure instanceof MismatchedInputException) {
            return "unexpected kind of value";
        }
        // The rest of the parser's message is advice for programmers.
        return "not valid JSON (" + String.valueOf(failure.getOriginalMessage()).split(":| \\(", 2)[0] + ")";
    }

    /** Ids, outcomes, thread names and commands repeat in every cell: keeping each once saves most of the memory. */
    private static final class SharedStrings extends StringDeserializer {
        private final Map<String, String> seen = new HashMap<>();

        @Override
        public String deserialize(JsonParser json, DeserializationContext context) {
            return seen.computeIfAbsent(super.deserialize(json, context), Function.identity());
        }
    }
}
