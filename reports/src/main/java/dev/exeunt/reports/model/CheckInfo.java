package dev.exeunt.reports.model;

/** A check, whose id reads {@code topic/name}. */
public record CheckInfo(String id, ClauseInfo clause) {
    public String topic() {
        return id.substring(0, Math.max(0, id.indexOf('/')));
    }

    public CheckInfo {
        Fields.require(id, "id");
        Fields.require(clause, "clause");
    }
}
