// Builds the evidence of one cell. A row's data is parsed only when one of its cells is opened.
const catalogue = JSON.parse(byId("catalogue").textContent);
const sources = new Map(Object.entries(catalogue.sources));

const rowData = (row) => JSON.parse(byId("row-" + row).textContent);
const block = (text) => html("pre", { tabindex: 0 }, text);
const foldedText = (title, text, open) => text && folded(title, () => block(text), open);

function describeRun({ run, ending, fates, holders }, passed) {
  return [
    html("h3", {}, "Timeline ", html("small", {}, ending)),
    timeline(run, passed),
    run.hooks.length > 0 && [
      html("h3", {}, "Hooks"),
      table(["Thread", "Class", "Registered at", "What happened"],
        run.hooks.map((hook, i) => [hook.thread, hook.type, hook.registeredAt, fates[i]])),
    ],
    run.holders.map((holder, i) => [
      html("h3", {}, "Held by " + holders[i]),
      holder.stack.length > 0 && block(holder.stack.map((frame) => "at " + frame).join("\n")),
    ]),
    run.events.length > 0 && folded(`Events (${run.events.length})`, () =>
      table(["Time", "Thread", "Event", "Detail"], run.events.map((event) => [millis(event.micros), event.thread, event.name, event.detail]))),
    foldedText("Standard output", run.stdout, !passed),
    foldedText("Standard error", run.stderr, !passed),
    foldedText("Thread dump", run.threadDump),
    foldedText("Files left", run.files.join("\n")),
    foldedText("Arguments to java", run.command.join("\n")),
    foldedText("Source of " + run.fixture, sources.get(run.fixture), true),
  ];
}

function describeRuns(cell) {
  const passed = cell.standing === "PASS";
  const earlier = cell.runs.slice(0, -1);
  return [
    cell.runs.slice(-1).map((run) => describeRun(run, passed)),
    earlier.length > 0 && html("h3", {}, "Earlier runs"),
    earlier.map((run) => folded(run.ending, () => describeRun(run, passed))),
  ];
}

function describeRule(clause) {
  const source = /^https?:\/\//.test(clause.url ?? "") ? html("a", { href: clause.url, rel: "noreferrer" }, clause.source) : clause.source;
  return html("blockquote", { class: "rule" },
    html("p", {}, clause.text),
    html("small", {}, source, " · ", clause.authority, clause.scope && " · " + clause.scope));
}

function copyable(command) {
  const copy = (node) => navigator.clipboard.writeText(command).then(() => node.replaceChildren("Copied"));
  return html("div", { class: "spread" }, html("pre", {}, command), navigator.clipboard && button("Copy", copy));
}

function describeCell(cell, clause, target) {
  const facts = [
    ["Expected", cell.expected],
    [cell.standing === "SKIP" || cell.standing === "ERROR" ? "Reason" : "Actual", cell.actual],
    ["Known", cell.knownReason],
    ["Target", `${target.description}\n${target.path}`],
    ["Repeat", cell.repeat && copyable(cell.repeat)],
  ];
  return [
    html("p", { class: "result" }, html("b", { class: "badge " + cell.standing }, cell.verdict), " ", cell.outcome, " ", html("small", {}, "on " + target.id)),
    describeRule(clause),
    html("dl", { class: "facts" }, facts.map(([term, fact]) => fact && [html("dt", {}, term), html("dd", {}, fact)])),
    cell.counts.length > 0 && [
      html("h3", {}, "Outcomes seen"),
      table(["Outcome", "Runs", "Share"], cell.counts.map((count) => [count.outcome, String(count.times), count.share])),
    ],
    describeRuns(cell),
  ];
}

function showEvidence(row, column, links) {
  const { check, cells } = rowData(row);
  const dialog = byId("evidence");
  const targets = catalogue.targets.map((target, i) =>
    html("a", { href: links[i], class: cells[i].standing, "aria-current": i === column },
      html("b", {}, cells[i].standing === "PASS" ? "✓" : cells[i].verdict), " ", target.id));
  dialog.replaceChildren(
    html("header", {},
      html("div", { class: "spread" },
        html("h2", { id: "evidence-title" }, check.id),
        html("a", { href: links[column] }, "Link to this cell"),
        button("Close", () => dialog.close())),
      html("nav", { "aria-label": "The same check on each target" }, targets)),
    html("div", {}, describeCell(cells[column], check.clause, catalogue.targets[column])));
  if (!dialog.open) dialog.showModal();
  targets[column].focus();
}
