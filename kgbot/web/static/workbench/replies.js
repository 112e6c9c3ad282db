// A reply before and after: a changed one from the diff, or a test that failed.

import { el } from "../dom.js";
import { URGENCIES } from "./browse.js";
import { place } from "./draft.js";

export const KINDS = {
  lowered: ["紧急程度降低", "error"],
  unanswered: ["不再能回答", "warning"],
  raised: ["紧急程度提高", "warning"],
  reworded: ["回复内容改变", ""],
};
const ACTIONS = { added: "新增", changed: "修改", removed: "去掉" };
const SECTIONS = {
  thresholds: "界值", rules: "规则", cards: "问答卡", facts: "推导", sections: "栏目", tables: "对照表", vetoes: "禁令", messages: "固定回复",
  concepts: "概念", words: "说法", lists: "词表里的词", sources: "出处", waive: "豁免",
};
const CLAUSE = /[^，。；！？\n]*[，。；！？\n]?/g;

export const editName = ({ action, section, name }) => `${ACTIONS[action]}${SECTIONS[section] ?? "条目"}“${name}”`;

/** With the clauses marked that the other reply lacks. */
function side(label, tag, { reply, urgency }, other) {
  const clauses = reply.match(CLAUSE).map((clause) =>
    !other || other.reply.includes(clause) ? clause : el(tag, {}, clause));
  const tone = other && other.urgency !== urgency ? "error" : "";
  return el("div", { class: "answer" },
    el("p", { class: "hint" }, label, " ", (tone || urgency !== "routine") && el("span", { class: `badge ${tone}` }, URGENCIES[urgency])),
    el("p", {}, clauses));
}

function item([label, tone], turns, origin, before, after, ...notes) {
  return el("li", { class: "change stack tight" },
    el("div", { class: "row" },
      el("span", { class: `badge ${tone}` }, label),
      el("b", {}, `“${turns.at(-1)}”`), el("span", { class: "hint" }, origin)),
    turns.length > 1 && el("p", { class: "hint" }, `之前说过：${turns.slice(0, -1).join(" → ")}`),
    el("div", { class: "halves" }, before && side("原来", "del", before, after), side("改动以后", "ins", after, before)),
    notes);
}

const causeLine = (causes) => causes.length > 0 && el("p", { class: "hint" }, "原因：",
  causes.map((edit) => [editName(edit), edit.file && ["（", place(edit), "）"], " "]));

export const changeItem = ({ kind, turns, label, count, before, after, causes }) =>
  item(KINDS[kind], turns, label || `患者说过 ${count} 次`, before, after, causeLine(causes));

export function failureItem(failure) {
  const { endangers, acceptable, inherited, turns, subject, before, answer, faults, causes } = failure;
  const kind = endangers ? ["危险情况被放过", "error"] : acceptable ? ["和内置例句不符", "warning"] : ["没有通过", "error"];
  const details = el("details", { open: !acceptable },
    el("summary", { class: "hint" }, "哪里不符"), faults.map((fault) => el("p", { class: "fault" }, fault)));
  return item(kind, turns, inherited ? `${subject} 的例句` : place(failure), before, answer, causeLine(causes), details);
}
