package dev.exeunt.harness.jdk;

import java.util.List;

/** Options that every child gets, under a name. */
public record Variant(String name, List<String> options) {}
