// Show both sides of each conflict, and ask which to keep.

import { button, el } from "../dom.js";

export const against = (otherSide) =>
  ({ title: `${otherSide}也改了这里`, mine: "用我的", theirs: `用${otherSide}的` });

/** With the lines marked that the other side lacks. */
function compared(text, other, absence) {
  if (!text) return absence;
  const shared = new Set(other?.split("\n"));
  return text.trimEnd().split("\n").map((line) => [line && !shared.has(line) ? el("mark", {}, line) : line, "\n"]);
}

function conflictField({ id, path, line, field, mine, theirs, joinable }, labels) {
  const option = (value, label) =>
    el("label", { class: "option" }, el("input", { type: "radio", name: id, value, required: true }), label);
  const absence = (text) => (field ? "（去掉这一项）" : text === null ? "（删除了这个文件）" : "（删掉了这几行）");
  const side = (value, text, other) =>
    el("div", {}, option(value, labels[value]), el("pre", {}, compared(text, other, absence(text))));
  return el("fieldset", { class: "conflict" },
    el("legend", {}, field || `${path} 第 ${line} 行附近`),
    el("div", { class: "halves" }, side("mine", mine, theirs), side("theirs", theirs, mine)),
    Boolean(joinable && mine && theirs && !labels.eitherOnly) && option("both", "两个都留下"));
}

/** Resolves to a choice for each conflict's id, or to null if the reader backs out. */
export function choose(conflicts, labels) {
  const form = el("form", { method: "dialog", class: "stack" },
    el("h2", { id: "conflict-title" }, labels.title),
    el("p", { class: "muted" }, "没有冲突的改动会自动合在一起。下面几处，请选择保留哪一个。"),
    conflicts.map((conflict) => conflictField(conflict, labels)),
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
