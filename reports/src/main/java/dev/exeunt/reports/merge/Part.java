package dev.exeunt.reports.merge;

import dev.exeunt.reports.model.Results;

/** One input of a merge, and the name that messages call it by. */
public record Part(String name, Results results) {}
