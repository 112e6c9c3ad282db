// Show both sides of each conflict, and ask which to keep.

import { button, el } from "../dom.js";

/** With the lines marked that the other side lacks. */
function compared(text, other) {
  if (!text) return text === null ? "（删除了这个文件）" : "（删掉了这几行）";
  const shared = new Set(other?.split("\n"));
  return text.trimEnd().split("\n").map((line) => [line && !shared.has(line) ? el("mark", {}, line) : line, "\n"]);
}

function conflictField({ id, path, line, mine, theirs }, otherSide) {
  const option = (value, label) =>
    el("label", { class: "option" }, el("input", { type: "radio", name: id, value, required: true }), label);
  const side = (value, label, ...texts) => el("div", {}, option(value, label), el("pre", {}, compared(...texts)));
  return el("fieldset", { class: "conflict" },
    el("legend", {}, `${path} 第 ${line} 行附近`),
    el("div", { class: "halves" }, side("mine", "用我的", mine, theirs), side("theirs", `用${otherSide}的`, theirs, mine)),
    Boolean(mine && theirs) && option("both", "两个都留下"));
}

/** Resolves to a choice for each conflict's id, or to null if the reader backs out. */
export function choose(conflicts, otherSide) {
  const form = el("form", { method: "dialog", class: "stack" },
    el("h2", { id: "conflict-title" }, `${otherSide}也改了这里`),
    el("p", { class: "muted" }, "没有冲突的改动会自动合在一起。下面几处，请选择保留哪一个。"),
    conflicts.map((conflict) => conflictField(conflict, otherSide)),
    el("div", { class: "row end" },
      button({ onclick: () => dialog.close() }, "取消"),
      el("button", { class: "primary", value: "chosen" }, "合并")));
  const dialog = el("dialog", { class: "roomy", "aria-labelledby": "conflict-title" }, form);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => {
    dialog.remove();
    resolve(dialog.returnValue ? Object.fromEntries(new FormData(form)) : null);
  }));
}
