// 为什么: a turn's explanation in plain words. Only rule authors get the technical record.

import { el, icon } from "./dom.js";

const SPEAKER = "我";
const LONGEST_NODE = 24;
const QUALITIES = { absent: "没有", unsure: "不确定", supposed: "假设", considered: "只是问到" };
const OUTCOMES = { true: "成立", false: "不成立", unknown: "不知道" };
const VERIFICATION_TONES = { 已核对原文: "good", 只核对过转引: "warning", 未核对原文: "warning" };
// The words of the condition language that a patient would not read aloud as they stand.
const SPOKEN = {
  "<": " 低于 ", "<=": " 不超过 ", ">": " 高于 ", ">=": " 不低于 ", "=": "是", "!=": "不是",
  且: "，而且", 或: "，或者", 涉及: "说到", 报告: "说了", 正在: "现在有", 问: "问的是：", 提到: "说到", 只问到: "问到",
  未知: "还不知道", 已知: "已经知道", "(": "（", ")": "）",
};
const PLAIN_WORDS = ["有", "没有", "有过", "患有", "现在有", "在用", "说到", "说了", "问到", "而且", "低于", "不超过", "高于", "不低于", "读数"];

const unique = (items, key = (item) => item) =>
  [...new Map(items.map((item) => [key(item), item])).values()];
const part = (title, ...body) => el("section", { class: "stack tight" }, el("h3", {}, title), body);
const list = (name, items) =>
  el("ul", { class: `${name} stack tight` }, items.map((item) => el("li", {}, item)));

export function why({ text, abridged, explanation: { facts, rules, pack, asks = [] } }, forAuthors) {
  const characters = [...text]; // offsets count code points
  const relevant = facts.filter((fact) => fact.used || !rules.length);
  const latest = Math.max(...facts.map((fact) => fact.turn));
  const isHere = (fact) => !fact.recorded && fact.turn === latest && isQuoted(fact, characters);
  const isPlain = (fact) => !fact.internal || (fact.words && !isHere(fact)); // the marks show the others
  const understood = unique(relevant.filter(isPlain).map((f) => factLine(f, isHere(f))), (li) => li.textContent);
  const quotes = new Map(facts.filter((f) => f.internal && f.words).map((f) => [f.name, `“${f.words}”`]));
  const names = facts.filter((fact) => !fact.internal).map((fact) => fact.name);
  const grounds = (rule) => (forAuthors ? fullGrounds(rule, quotes, pack) : plainGrounds(rule, quotes, names));
  const isRepeated = (rule) => rules.some((other) => other !== rule && other.id === rule.id);
  const unreviewed = rules.some((rule) => rule.review.status !== "reviewed");
  return el("div", { class: "why stack" },
    part("您说的话", el("blockquote", {}, marked(characters, relevant.filter(isHere)))),
    asks.length > 0 && part("我听到的问题", list("asks", asks.map((ask) => askLine(ask, rules, forAuthors)))),
    understood.length > 0 && part("我的理解", el("ul", { class: "facts row" }, understood),
      abridged && el("p", { class: "hint" }, "这条消息很长，这里只列出了一部分。")),
    part("回答的依据", rules.map((rule, n) => ruleCard(rule, grounds(rule), n === 0, isRepeated(rule))),
      !rules.length && el("p", {}, "我没有找到对得上的内容，所以没有给出建议。")),
    unreviewed && el("p", { class: "hint" }, "未经医生审核的回答只能作参考，请以您的医生说的为准。"));
}

function askLine({ words, id, nearest, aspect, subjects }, rules, forAuthors) {
  const title = rules.find((rule) => rule.id === id)?.title;
  const like = nearest && nearest !== title && nearest !== words ? `它最像“${nearest}”，` : "";
  const outcome = !title ? "没有把握，所以没有回答。" : nearest ? `${like}我回答的是“${title}”。` : `是按“${title}”回答的。`;
  return [el("b", {}, `“${words}”`), el("p", {}, outcome),
    forAuthors && el("p", { class: "hint" }, `问的是：${aspect}`, subjects.length > 0 && `；关于：${subjects.join("、")}`)];
}

/** A fact from an earlier message or from the record has offsets into other text. */
function isQuoted({ spans, words }, characters) {
  if (!spans.length || !words) return false;
  return characters.slice(Math.min(...spans.flat())).join("").startsWith(words);
}

function marked(characters, facts) {
  const spans = facts.flatMap((fact) => fact.spans);
  const runs = [];
  characters.forEach((character, at) => {
    const isUsed = spans.some(([start, end]) => start <= at && at < end);
    if (runs.at(-1)?.isUsed === isUsed) runs.at(-1).words += character;
    else runs.push({ isUsed, words: character });
  });
  return runs.map(({ isUsed, words }) => (isUsed ? el("mark", {}, words) : words));
}

function factLine(fact, isHere) {
  const meaning = (fact.internal && fact.words) || [fact.name, fact.value].filter(Boolean).join(" ");
  const notes = [
    fact.person !== SPEAKER && `说的是${fact.person}`, ...fact.tags,
    QUALITIES[fact.status], QUALITIES[fact.mode],
    fact.ended && "已经过去", fact.habitual && "不是一次的事",
    fact.set_by ? `${fact.set_by}设定` : fact.recorded ? "来自档案" : !isHere && "之前说的",
  ].filter(Boolean);
  return el("li", {},
    fact.words && fact.words !== meaning && !fact.set_by && `“${fact.words}” → `, el("b", {}, meaning),
    notes.length > 0 && el("span", { class: "muted" }, `（${notes.join("，")}）`));
}

const headed = (title, items, render) => items.length > 0 && [el("h4", {}, title), render(items)];
const checksMet = (rule) => rule.conditions.filter((check) => !check.unless && check.outcome === "true");

/** In a tab of its own, so that the conversation stays where it is. */
const rulebookLink = ({ id }) => el("p", {},
  el("a", { href: `/workbench/rules#${new URLSearchParams({ rule: id })}`, target: "_blank" }, "在规则库里打开"));

/** One rule may speak for many rows of a table. */
const boundNames = ({ bindings }) => el("span", { class: "hint" }, " ", Object.values(bindings).join("、"));

const ruleCard = (rule, grounds, open, isRepeated) =>
  el("details", { class: "card", open }, el("summary", {}, rule.title, isRepeated && boundNames(rule)), el("div", { class: "stack tight" },
    reviewLine(rule.review), document.body.dataset.role === "clinician" && rulebookLink(rule), grounds,
    el("h4", {}, "出处"), list("sources", rule.source.replaceAll("）；", "）\n").split("\n").map(sourceLine))));

/** `quotes` has the patient's own words for each name that only rule authors use. */
const fullGrounds = (rule, quotes, pack) => [
  headed("符合的条件", checksMet(rule), (met) => list("checks", met.map((c) => checkLine(c, rule, quotes)))),
  headed("知识图谱里的关系", chained(rule.paths), (chains) => chains.map(pathLine)),
  technical(rule, pack),
];

/** A condition that holds more than the patient's `names`, words and the limits gives only those names. */
function plainGrounds({ thresholds = [], ...rule }, quotes, names) {
  const known = [...names, ...quotes.values(), ...thresholds.map(({ name }) => name), ...PLAIN_WORDS]
    .sort((a, b) => b.length - a.length);
  const isPlain = (sentence) => !/\p{L}/u.test(known.reduce((rest, word) => rest.replaceAll(word, " "), sentence));
  const sentences = unique(checksMet(rule).flatMap((check) => {
    const sentence = sentenceOf(check, rule.bindings, quotes);
    return isPlain(sentence) ? sentence : evidenceOf(check).filter((item) => names.includes(item));
  }));
  return [
    headed("符合的条件", sentences, () => list("checks", sentences.map((one) => [icon("check"), el("div", {}, one)]))),
    headed("对照的标准", thresholds, () => list("limits", thresholds.map(({ name, value, unit }) => `${name} ${value} ${unit}`))),
  ];
}

function reviewLine({ status, by, date, rows = [] }) {
  const what = rows.length ? `${rows.join("、")}的资料` : "规则";
  const isReviewed = status === "reviewed";
  return el("p", { class: "hint" },
    el("span", { class: `badge ${isReviewed ? "good" : "warning"}` }, isReviewed ? "已审核" : "未经医生审核"),
    by && ` ${by} ${date} 审核`, status === "lapsed" ? `之后，${what}又改过` : rows.length > 0 && ` ${what}还没有审核`);
}

const evidenceOf = (check) => check.value.split("；").filter(Boolean);

function sentenceOf(check, bindings, quotes) {
  const alternatives = spoken(check.condition, bindings, evidenceOf(check), quotes).split(SPOKEN.或);
  return unique(alternatives).join(SPOKEN.或); // 问到 and 只问到 read alike
}

function checkLine(check, { bindings }, quotes) {
  const [evidence, sentence] = [evidenceOf(check), sentenceOf(check, bindings, quotes)];
  const isPlain = (item) => sentence.includes(item) && !sentence.includes("或");
  const grounds = unique(evidence.filter((item) => !item.startsWith("推出")).map((item) => quotes.get(item) ?? item))
    .filter((item) => !isPlain(item));
  return [icon("check"), el("div", {}, sentence,
    grounds.length > 0 && el("p", { class: "hint" }, grounds.join("；")))];
}

/** 食物.嘌呤等级 = 3 is read as 生蚝的嘌呤等级是 3, and 有 A、B as those that were found. */
function spoken(condition, bindings, evidence, quotes) {
  const isDerived = (name) => evidence.includes(`推出${name}`);
  const bound = (name) => (/^[\d<>≤≥]/.test(bindings[name] ?? "0") ? name : bindings[name]);
  const named = (name) => quotes.get(bound(name)) ?? bound(name);
  const words = condition.replaceAll("；或", " 或").replace(/[()]/g, " $& ").trim().split(/\s+/);
  return words.map((word, at) => {
    if (word === "有" && words[at + 1].split("、").some(isDerived)) return "";
    if (Object.hasOwn(SPOKEN, word)) return SPOKEN[word];
    if (/^[\d.+*/^-]+$/.test(word)) return ` ${word} `;
    const options = word.split("、");
    const found = options.filter((name) => evidence.includes(name) || isDerived(name));
    if (found.length) return unique(found.map(named)).join("、");
    return options.map((name) => name.split(".").map(named).join("的")).join("或")
      .replace("的几小时前", "距今的时间");
  }).join("").replace(/ +/g, " ").trim();
}

/** Join the triples that follow on from each other. */
function chained(triples) {
  const chains = [];
  for (const [subject, key, value] of triples) {
    if (chains.at(-1)?.at(-1) === subject) chains.at(-1).push(key, value);
    else chains.push([subject, key, value]);
  }
  return chains;
}

function pathLine(chain) {
  const shortened = (name) => [...name].length > LONGEST_NODE
    ? `${[...name].slice(0, LONGEST_NODE / 2).join("")}…` : name;
  return el("p", { class: "path" }, chain.map((name, at) =>
    at % 2 ? el("span", {}, ` ${name} → `) : el("b", {}, shortened(name))));
}

function sourceLine(source) {
  const [, citation = source, status] = source.match(/^(.*)（([^（]*)）$/) ?? [];
  const tone = VERIFICATION_TONES[status] ?? "";
  return [citation, " ", status && el("span", { class: `badge ${tone}` }, status)];
}

function technical(rule, pack) {
  const check = ({ unless, condition, outcome, value }) => [
    unless ? "例外：" : "条件：", el("code", {}, condition),
    ` → ${OUTCOMES[outcome]}`, value && `（${value}）`,
  ];
  return el("details", {}, el("summary", {}, "技术细节"), list("hint", [
    ["规则 ", el("code", {}, rule.id), `，${rule.file} 第 ${rule.line} 行`],
    ...Object.entries(rule.bindings).map(([name, value]) => `${name}：${value}`),
    ...rule.conditions.map(check),
    ...(rule.values.length ? [`用到：${rule.values.join("；")}`] : []),
    ["知识包 ", el("code", {}, `${pack.name} ${pack.hash}`)],
  ]));
}
