// A textarea with line numbers, and the checker's messages beside their lines.

import { el, fill } from "../dom.js";

export function createEditor(container, onInput) {
  const lines = el("ol", { class: "lines", "aria-hidden": "true" });
  const area = el("textarea", { "aria-label": "文件内容", spellcheck: "false", oninput });
  fill(container, el("div", {}, lines, area));

  /** Replace only the lines that changed, so that a message stays with its line. */
  function redraw() {
    const wanted = area.value.split("\n");
    const rows = [...lines.children];
    const shortest = Math.min(wanted.length, rows.length);
    let head = 0, tail = 0;
    while (head < shortest && rows[head].textContent === wanted[head]) head += 1;
    while (head + tail < shortest && rows.at(-1 - tail).textContent === wanted.at(-1 - tail)) tail += 1;
    const fresh = document.createDocumentFragment();
    for (const line of wanted.slice(head, wanted.length - tail)) fresh.append(el("li", {}, line));
    for (const row of rows.slice(head, rows.length - tail)) row.remove();
    lines.insertBefore(fresh, rows[rows.length - tail] ?? null);
  }

  function oninput() {
    redraw();
    onInput();
  }

  const rowAt = (line) => lines.children[Math.min(line, lines.children.length) - 1];

  return {
    get text() {
      return area.value;
    },
    set text(text) {
      if (text !== area.value) area.value = text;
      redraw();
    },
    set locked(isLocked) {
      area.readOnly = isLocked;
    },
    /** Each mark is {line, severity, message}. The first on a line is the one shown. */
    mark(marks) {
      for (const row of lines.querySelectorAll("[data-message]")) {
        row.className = "";
        delete row.dataset.message;
      }
      for (const { line, severity, message } of [...marks].reverse()) {
        rowAt(line).className = severity;
        rowAt(line).dataset.message = message;
      }
    },
    goTo(line) {
      const start = area.value.split("\n", line - 1).reduce((sum, text) => sum + text.length + 1, 0);
      area.setSelectionRange(start, start);
      container.scrollTop = rowAt(line).offsetTop - container.clientHeight / 3;
      if (line === 1) return;
      area.focus({ preventScroll: true });
      container.scrollIntoView({ block: "nearest" });
    },
  };
}
