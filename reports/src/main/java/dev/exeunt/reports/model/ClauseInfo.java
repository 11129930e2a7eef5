package dev.exeunt.reports.model;

import org.jspecify.annotations.Nullable;

/**
 * One rule of shutdown.
 *
 * @param source the title of the text that the rule comes from
 * @param scope whom it binds, such as {@code Java 20 and later}; absent when it binds all or none
 */
public record ClauseInfo(
        String text,
        Authority authority,
        String source,
        @Nullable String url,
        @Nullable String scope) {
    public ClauseInfo {
        Fields.require(authority, "authority");
        text = Fields.text(text);
        source = Fields.text(source);
    }
}
