// The sections of a consultation: ranked lists and tables, each of whose lines can be explained.

import { button, el } from "./dom.js";

const FEW_COLUMNS = 4; // with more, a phone shows each row as a card

/** `explain` shows the reasons for the rule at a place in the turn's explanation. */
export function section({ heading, layout = "prose", columns = [], rows = [], text }, explain) {
  const ask = (row) => button(
    { class: "quiet line-why", "aria-label": `依据：${row.text}`, onclick: () => explain(row.rule) }, "依据");
  const isTable = layout === "table" && rows.some((row) => row.cells);
  const lines = isTable ? rows.filter((row) => !row.cells) : rows;
  return el("section", { class: `part stack tight ${layout}` },
    heading && el("h3", {}, heading),
    isTable && grid(heading, columns, rows.filter((row) => row.cells), explain),
    lines.length > 0 && el(layout === "list" && lines.length > 1 ? "ol" : "ul", { class: "lines stack tight" },
      lines.map((row) => el("li", { class: row.urgency }, row.text, " ", ask(row)))),
    text && el("p", { class: "closing" }, text));
}

/** A row's first cell is the way to its reasons, which leaves the width to the figures. */
function grid(caption, columns, rows, explain) {
  const line = ({ cells: [first, ...rest], urgency, rule }) => el("tr", { class: urgency },
    el("th", { scope: "row" }, button({ class: "row-why", title: "看依据", onclick: () => explain(rule) }, first || "依据")),
    rest.map((cell, n) => el("td", { "data-column": columns[n + 1] }, cell)));
  return el("div", { class: "sideways", role: "group", tabindex: 0, "aria-label": caption },
    el("table", { class: columns.length > FEW_COLUMNS && "many" },
      el("thead", {}, el("tr", {}, columns.map((name) => el("th", { scope: "col" }, name)))),
      el("tbody", {}, rows.map(line))));
}
