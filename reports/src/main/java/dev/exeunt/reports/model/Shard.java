package dev.exeunt.reports.model;

/** Part {@code index} of {@code count}, counted from 1. */
public record Shard(int index, int count) {}
