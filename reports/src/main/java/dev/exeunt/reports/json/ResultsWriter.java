package dev.exeunt.reports.json;

import java.io.IOException;
import java.io.Writer;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.jr.ob.JSON;

/** Writes the model as JSON. */
public final class ResultsWriter {
    /** Near the start of every {@code results.json} that Exeunt writes. */
    public static final String SIGNATURE = "\"exeuntVersion\"";

    private static final JSON MAPPER = JSON.builder(JsonFactory.builder()
                    .disable(StreamWriteFeature.AUTO_CLOSE_TARGET, StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
                    .build())
            .enable(JSON.Feature.WRITE_RECORD_FIELDS_IN_DECLARATION_ORDER)
            .build();

    private ResultsWriter() {}

    /** Writes {@link Results} or any part of them, and leaves {@code out} open. */
    public static void write(Object model, Writer out) throws IOException {
        try {
            MAPPER.write(model, out);
        } catch (JacksonIOException e) {
            throw e.getCause();
        }
    }
}
