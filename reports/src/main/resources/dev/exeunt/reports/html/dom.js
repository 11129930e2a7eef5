// Strings become text nodes here, and the page makes no markup any other way.
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  for (const child of children.flat(Infinity)) {
    if (child) node.append(typeof child === "string" ? visible(child) : child);
  }
  return node;
}

const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
const byId = (id) => document.getElementById(id);

function visible(text) {
  return text.replaceAll("\r\n", "\n").replace(/(?![\n\t])[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu,
    (character) => "\\u" + character.charCodeAt(0).toString(16).padStart(4, "0"));
}

function button(label, action) {
  const node = html("button", { type: "button" }, label);
  node.addEventListener("click", () => action(node));
  return node;
}

function table(titles, rows) {
  return html("table", { class: "plain" },
    html("thead", {}, html("tr", {}, titles.map((title) => html("th", { scope: "col" }, title)))),
    html("tbody", {}, rows.map((row) => html("tr", {}, row.map((cell) => html("td", {}, cell))))));
}

// The content is built on first opening: a cell can hold many runs of many events.
function folded(title, content, open = false) {
  const node = html("details", {}, html("summary", {}, title));
  if (open) return fill(node, { open: "" }, [content()]);
  node.addEventListener("toggle", () => fill(node, {}, [content()]), { once: true });
  return node;
}
