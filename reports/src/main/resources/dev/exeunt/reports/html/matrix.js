// Filters, keys and links. The address names what is open: #check=ID for a row, and &target=ID for a cell.
const matrix = byId("matrix");
const rows = [...matrix.querySelectorAll("tr[data-authority]")];
const searchTexts = new Map();
let tabStop;

function searchText(row) {
  if (!searchTexts.has(row)) {
    const texts = [row.cells[0].title, ...[...row.cells].map((cell) => cell.textContent)];
    searchTexts.set(row, texts.join("\n").toLowerCase());
  }
  return searchTexts.get(row);
}

function applyFilters() {
  const words = byId("search").value.toLowerCase().split(/\s+/).filter(Boolean);
  const verdict = byId("verdict").value;
  const authority = byId("authority").value;
  const differing = byId("differing").checked;
  for (const row of rows) {
    row.hidden = (differing && !row.classList.contains("differs"))
      || (authority !== "" && row.dataset.authority !== authority)
      || (verdict !== "" && !row.querySelector(`td.${verdict}, td.known-${verdict}`))
      || !words.every((word) => searchText(row).includes(word));
  }
  for (const topic of matrix.tBodies) {
    const left = topic.querySelectorAll("tr[data-authority]:not([hidden])").length;
    topic.hidden = left === 0;
    topic.style.setProperty("--rows", left);
  }
  const shown = rows.filter((row) => !row.hidden);
  byId("shown").value = `Showing ${shown.length} of ${rows.length}`;
  byId("no-match").hidden = shown.length > 0;
  if (shown.length > 0 && (!tabStop || tabStop.closest("tr").hidden)) moveTabStop(shown[0].querySelector("a"));
}

// The matrix is one stop for the Tab key, however many cells it has.
function moveTabStop(link) {
  if (tabStop) tabStop.tabIndex = -1;
  tabStop = link;
  link.tabIndex = 0;
}

function moveFocus(event) {
  const steps = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1], Home: [0, -Infinity], End: [0, Infinity], PageUp: [-15, 0], PageDown: [15, 0] };
  const step = steps[event.key];
  if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const pick = (items, index) => items[Math.max(0, Math.min(items.length - 1, index))];
  const cell = event.target.closest("td, th");
  const shown = rows.filter((row) => !row.hidden);
  const row = pick(shown, shown.indexOf(cell.parentElement) + step[0]);
  const link = pick(row.cells, cell.cellIndex + step[1]).querySelector("a");
  link.focus({ preventScroll: true });
  link.scrollIntoView({ block: "nearest", inline: "nearest" });
}

function locate(link) {
  const address = new URLSearchParams(link.slice(1));
  const row = rows.findIndex((each) => each.cells[0].firstChild.textContent === address.get("check"));
  const column = catalogue.targets.findIndex((target) => target.id === address.get("target"));
  return { row, column };
}

function follow() {
  const { row, column } = locate(location.hash);
  matrix.querySelector(".linked")?.classList.remove("linked");
  if (row < 0 || column < 0) byId("evidence").close();
  if (row < 0) return;
  rows[row].classList.add("linked");
  if (column >= 0) {
    showEvidence(row, column, [...rows[row].querySelectorAll("td a")].map((link) => link.getAttribute("href")));
    return;
  }
  if (rows[row].hidden) {
    byId("filters").reset();
    applyFilters();
  }
  const link = rows[row].querySelector("a");
  if (document.activeElement !== link) link.scrollIntoView({ block: "center" });
  link.focus({ preventScroll: true });
}

function switchTheme() {
  const root = document.documentElement;
  const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = dark ? "light" : "dark";
}

document.documentElement.classList.add("scripted");
byId("differing").parentElement.hidden = catalogue.targets.length === 1;
byId("theme").addEventListener("click", switchTheme);
byId("filters").addEventListener("input", applyFilters);
byId("filters").addEventListener("submit", (event) => event.preventDefault());
new ResizeObserver(([entry]) => {
  document.documentElement.style.setProperty("--filters-height", entry.borderBoxSize[0].blockSize + "px");
}).observe(byId("filters"));
matrix.addEventListener("keydown", moveFocus);
matrix.addEventListener("focusin", (event) => moveTabStop(event.target));
byId("evidence").addEventListener("click", (event) => {
  if (event.target === event.currentTarget && event.offsetX < 0) event.currentTarget.close();
});
byId("evidence").addEventListener("close", (event) => {
  if (!event.target.open && locate(location.hash).column >= 0) location.replace("#-");
});
addEventListener("hashchange", follow);
addEventListener("keydown", (event) => {
  if (event.key === "/" && event.target !== byId("search") && !byId("evidence").open) {
    event.preventDefault();
    byId("search").focus();
  }
});
for (const account of document.querySelectorAll(".account")) {
  const { row, column } = locate(account.dataset.link);
  const cell = rowData(row).cells[column];
  if (cell.runs.length > 0) {
    account.replaceChildren(html("div", {}, cell.standing !== "PASS" && html("p", {}, cell.actual), describeRuns(cell)));
  }
}
applyFilters();
follow();
