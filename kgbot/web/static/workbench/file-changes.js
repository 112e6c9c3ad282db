// How a pack's files changed, line by line.

import { el } from "../dom.js";
import { ACTIONS, folderOf, FOLDERS } from "./draft.js";

const TAGS = { "+": "ins", "-": "del", " ": "span" };
const OPEN_UP_TO = 40; // lines

const row = ({ sign, number, text }) =>
  el(TAGS[sign], {}, el("span", { class: "number" }, `${number} ${sign}`), el("span", {}, text));

export const fileChanges = (changes, mayOpen = true) => changes.map(({ path, action, passages }) =>
  el("details", { class: "file-change", open: mayOpen && passages.flat().length <= OPEN_UP_TO },
    el("summary", {}, el("span", { class: "badge" }, ACTIONS[action]), " ", FOLDERS[folderOf(path)], " ", el("code", {}, path)),
    passages.map((lines) => el("div", { class: "passage" }, lines.map(row))),
    !passages.length && el("p", { class: "hint" }, "文字没有变化。")));
