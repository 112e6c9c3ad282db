// A rule or card in plain Chinese, and the thresholds, definitions and wording that a search also finds.

import { attempt, button, el, fill } from "../dom.js";
import { badge } from "./browse.js";
import { startEdit } from "./draft.js";

const MOST_FOUND = 12; // of each kind
const INQUIRY = "inquiry."; // these are edited as files, not by the forms
const URGENCY_TONES = { see_doctor: "", act_now: "warning", emergency: "error" };
const REVIEWS = { unreviewed: ["未审核"], reviewed: ["已审核", "good"], lapsed: ["审核已失效", "warning"] };
const VERIFICATION_TONES = { confirmed: "good", second_hand: "warning", unverified: "warning" };

export const urgencyBadge = (urgency, name) => urgency in URGENCY_TONES && badge(name, URGENCY_TONES[urgency]);
export const reviewBadge = (status, drafted) => (drafted ? badge("已审核，待发布", "good") : badge(...REVIEWS[status]));
export const verificationBadge = (status, name) => badge(name, `plain ${VERIFICATION_TONES[status] ?? ""}`);

export const part = (title, ...body) => el("section", { class: "stack tight" }, el("h3", {}, title), body);
export const bullets = (items) => el("ul", {}, items.map((item) => el("li", {}, item)));
export const ruleLink = (id, title) => el("a", { href: `#${new URLSearchParams({ rule: id })}` }, title);
export const citations = (sources) =>
  bullets(sources.map(({ citation, status, note }) => [citation, " ", verificationBadge(status, note)]));

/** A sentence that names a 「derived fact」 unfolds into its definition, if that is among those known. */
function conditions({ subjects, required, exceptions }, known = [], open = false) {
  function sentence(text) {
    const named = known.filter((one) => text.includes(`「${one.name}」`));
    if (!named.length) return text;
    const body = el("div", { class: "unfolded" });
    const unfold = () => body.hasChildNodes() || fill(body, named.map((one) =>
      [named.length > 1 && el("b", {}, one.name), conditions(one.conditions, known)]));
    return el("details", { open, ontoggle: unfold }, el("summary", {}, text), body);
  }
  return bullets([
    ...subjects,
    ...required.map((options) => (options.length > 1 ? ["下面至少有一项：", bullets(options.map(sentence))] : sentence(options[0]))),
    ...exceptions.map((exception) => sentence(`除非${exception}`)),
  ]);
}

export const definition = (one) => el("div", { class: "definition" },
  el("b", {}, one.name), conditions(one.conditions), el("p", {}, `→ ${one.outcome}`));

const threshold = ({ name, amount }) => el("li", {},
  el("span", {}, `${name}：`, el("b", {}, amount)),
  button({ class: "quiet", "aria-label": `改${name}`, onclick: () => startEdit("threshold", { name }) }, "改"));

const examples = (label, list) => list.length > 0 && [
  el("dt", {}, label),
  el("dd", { class: "row tags" }, list.map((turns) => el("q", {}, turns.join(" → ")))),
];

const sayings = (says) => el("dl", { class: "pairs says" }, says.map((one) => [el("dt", {}, one.label), el("dd", {}, one.plain)]));
const quoted = (texts) => el("p", { class: "row tags" }, texts.map((text) => el("q", {}, text)));

export const ruleParts = (rule) => [
  part("说什么", sayings(rule.says)),
  part("什么时候说", conditions(rule.conditions, rule.definitions, rule.conditions.required.flat().length === 1)),
];

function caseView({ conditions: when, says, urgency_name: urgency }, known) {
  const isLast = !when.subjects.length && !when.required.length;
  return el("div", { class: "definition stack tight" },
    isLast && bullets(["其余情况"]), conditions(when, known), sayings(says), urgency && el("p", {}, badge(urgency)));
}

/** What a signature on a card covers. */
export const cardParts = ({ says, definitions, card: { cases, subjects } }) => [
  part("说什么", sayings(says)),
  cases.length > 0 && part("因人而异", el("p", { class: "hint" }, "用第一种符合的情况。"), cases.map((one) => caseView(one, definitions))),
  subjects.length > 0 && part("问题里必须说到", bullets(subjects)),
];

const wordingParts = ({ wordings, near_misses: nearMisses }) => [
  wordings.length > 0 && part("患者的问法", quoted(wordings)),
  nearMisses.length > 0 && part("看着像，但不回答", quoted(nearMisses)),
];

export function ruleView(rule, { fired, drafted, sign }) {
  const notice = el("p", { class: "notice", role: "alert" });
  const edit = (form, label) => button({ class: "quiet", onclick: () => startEdit(form, { rule: rule.id }) }, label);
  return [
    el("header", { class: "stack tight" },
      el("h2", {}, rule.title),
      el("p", { class: "row tags" },
        rule.card && badge(rule.kind),
        urgencyBadge(rule.urgency, rule.urgency_name),
        reviewBadge(rule.review.status, drafted),
        el("span", { class: "hint" }, rule.review.by && `${rule.signed} · `, `用过 ${fired} 次`))),
    el("div", { class: "row" },
      !drafted && rule.review.status !== "reviewed" &&
        button({ class: "primary", onclick: () => attempt(sign, notice) }, "标为已审核"),
      rule.card && edit("card", "加问法"),
      !rule.id.startsWith(INQUIRY) && [edit("wording", "改回复"), edit("override", "改规则原文"), edit("disable", "停用")]),
    notice,
    drafted && el("p", { class: "notice done" }, "审核已存入您的草稿，", el("a", { href: "/workbench/publish" }, "发布"), "以后生效。"),
    rule.card ? [cardParts(rule), wordingParts(rule.card)] : ruleParts(rule),
    part("出处", citations(rule.sources)),
    rule.thresholds.length > 0 && part("用到的界值", el("ul", { class: "items" }, rule.thresholds.map(threshold))),
    !rule.card && part("例句", el("dl", { class: "pairs" }, examples("会用上", rule.fires_on), examples("不会用上", rule.silent_on))),
    rule.definitions.length > 0 && el("details", {},
      el("summary", {}, `条件和回复里用到的定义（${rule.definitions.length} 条）`), rule.definitions.map(definition)),
    el("footer", { class: "hint" },
      rule.standing.map((note) => el("p", {}, note)),
      el("p", {}, el("code", {}, rule.id), `，写在 ${rule.file} 第 ${rule.line} 行`)),
  ];
}

/** What a search found besides rules. */
export function foundView({ words, rules, names, thresholds, definitions, passages, disabled }, openConcept) {
  const some = (title, items, render) => items.length > 0 && part(title, render(items.slice(0, MOST_FOUND)),
    items.length > MOST_FOUND && el("p", { class: "hint" }, `还有 ${items.length - MOST_FOUND} 项，多加一个词可以缩小范围。`));
  const concept = (name, label) => button({ class: "chip", onclick: () => openConcept(name) }, label);
  const passage = ({ section, name, key, text }) => [el("b", {}, section === "messages" ? "固定回复" : `${name}的${key}`), `：${text}`];
  return [
    el("h2", {}, `搜索“${words}”`),
    el("p", { class: "muted" }, rules.length ? `找到 ${rules.length} 条规则和问答卡，列在左边。` : "没有规则或问答卡含这些词。"),
    part("概念", el("div", { class: "row" }, names.length
      ? names.map((one) => [concept(one.concept, `看“${one.concept}”的图谱`), el("span", { class: "hint" }, one.classes.length > 0 && `属于${one.classes.join("、")}`)])
      : concept(words, `在图谱里找“${words}”`))),
    some("界值", thresholds, (uses) => el("ul", { class: "items" }, uses.map((use) => threshold(use.threshold)))),
    some("不在规则里的措辞", passages, (list) => bullets(list.map(passage))),
    some("定义", definitions, (list) => list.map(definition)),
    some("已停用", Object.keys(disabled), bullets),
  ];
}
