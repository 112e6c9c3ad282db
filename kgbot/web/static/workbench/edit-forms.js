// The simple forms. A form that is closed keeps what was typed until it has been stored.

import { get } from "../api.js";
import { attempt, button, byId, el, fill, notify, onSubmit } from "../dom.js";
import { merging, offer, url, wantedForm, wantedTrial } from "./draft.js";
import { keepTyped } from "./typed.js";

const LISTS = {
  rules: ["/forms/rules"],
  meanings: ["/forms/meanings"],
  foods: ["/forms/concepts", { kind: "食物" }],
};
const MOST_NAMED = 5;
const TYPING_PAUSE = 200; // milliseconds

const quote = (...children) => el("blockquote", {}, children);
const hint = (...children) => el("p", { class: "hint" }, children);
const named = (names) => names.slice(0, MOST_NAMED).join("、") + (names.length > MOST_NAMED ? " 等" : "");
const entry = (name) => get(url("/forms/entry", { name }));

/** `options` has a note for each name. */
const menu = (options, pick) => el("ul", { class: "menu" }, Object.entries(options).map(([name, note]) =>
  el("li", {}, button({ onclick: () => pick(name) }, name, " ", el("span", { class: "hint" }, note)))));

async function aboutThreshold(words, pick) {
  const amounts = await get(url("/forms/thresholds", { words }));
  if (!Object.hasOwn(amounts, words)) {
    return Object.keys(amounts).length ? menu(amounts, pick) : hint("没有找到。少写一个词，或换一种说法试试。");
  }
  const { thresholds: [{ threshold, titles, same_value: alike }] } = await entry(words);
  return [
    quote("现在是 ", el("b", {}, threshold.amount), threshold.sources.map(({ citation, note }) => `\n出处：${citation}（${note}）`)),
    el("details", { open: titles.length <= MOST_NAMED }, el("summary", {}, `有 ${titles.length} 条规则用到它`),
      el("ul", { class: "hint" }, titles.map((title) => el("li", {}, title)))),
    alike.length > 0 && hint(`数值相同、但不会跟着变的界值：${named(alike)}`),
    el("input", { type: "hidden", name: "opened", value: threshold.value }),
  ];
}

async function aboutMeaning(name, pick) {
  if (!name) return null;
  const { card, concept, own } = await get(url("/forms/meaning", { name }));
  if (card) return quote("这是一张问答卡，它认的是整句话。请在“患者的叫法”里写患者的整句问法，会加进这张卡的问法里。");
  const options = Object.fromEntries(own.map((other) => [other, "本机构的"]));
  if (concept && concept !== name) options[concept] = `“${name}”是它的叫法`;
  if (!own.length) return concept && quote("会加给名称", el("b", {}, `“${concept}”`), "。");
  return [hint(concept === name ? `会加给名称“${name}”。如果指的是下面的，请点它：` : "指的是哪一个？请点它："), menu(options, pick)];
}

/** Describe a rule with `view`, once its id or whole title has been given. */
const ofRule = (view) => async (name) => {
  const bare = (text) => text.toLowerCase().replace(/\s|[?？。]+$/g, "");
  const isIt = ({ value, label }) => value === name || bare(label) === bare(name);
  if (![...byId("list-rules").options].some(isIt)) return null;
  const { rules } = await entry(name);
  return rules.length === 1 && view(rules[0]);
};

const aboutRule = (rule) => quote(
  el("b", {}, rule.title), `（${rule.urgency_name}）\n`, rule.says.map(({ plain }) => plain.trim()).join(""));

const textFields = (rule, says, prefix = "") => says.map(({ part, label, written }) => el("label", {}, label,
  el("textarea", { name: prefix + part, "data-of": rule.id, rows: 3, maxlength: 2000, required: true }, written.trim())));

function caseFields(rule, { conditions: { subjects, required, exceptions }, says }, n) {
  const when = [...subjects, ...required.map((one) => one.join("，或者")), ...exceptions.map((one) => `除非${one}`)];
  return [hint(`情况 ${n + 1}：${when.join("；") || "其余情况"}`), textFields(rule, says, `${n}.`)];
}

function wordingFields(rule) {
  const cases = rule.card?.cases ?? [];
  const hasBlanks = [rule, ...cases].some(({ says }) => says.some(({ written }) => written.includes("{")));
  return [
    el("p", {}, el("b", {}, rule.title),
      hasBlanks && el("span", { class: "hint" }, "　花括号里的内容会换成患者的情况，请连同括号原样保留。")),
    textFields(rule, rule.says), cases.map((one, n) => caseFields(rule, one, n)),
  ];
}

/** A field of a card's case is named by its number and part, as in 0.caution. */
function textsIn(form, property) {
  const [parts, cases] = [{}, []];
  for (const field of form.querySelectorAll("textarea")) {
    const [part, n] = field.name.split(".").reverse();
    (n ? cases[n] ??= {} : parts)[part] = field[property];
  }
  return { parts, cases: Array.from(cases, (one) => one ?? {}) };
}

const wordingBody = ({ rule }, form) => ({ rule, ...textsIn(form, "value"), opened: textsIn(form, "defaultValue") });

/** For each form: `about` describes what is in its `picker`; `body` is what to send; `trial` what to try; `current` what it starts from. */
const FORMS = {
  synonym: {
    fields: ({ word }) => ({ words: word }),
    picker: "meaning",
    about: aboutMeaning,
    intro: ({ example }) => example && quote(`患者的话：${example}`),
    trial: (_, { example }) => example,
  },
  food: {
    fields: ({ word }) => ({ name: word }),
    body: ({ name, words, like, source, ...properties }) => ({ name, words, like, source, properties }),
    trial: ({ name }, { example }) => example ?? `${name}能吃吗`,
  },
  threshold: { picker: "name", about: aboutThreshold },
  wording: { picker: "rule", about: ofRule(wordingFields), body: wordingBody },
  disable: { picker: "rule", about: ofRule(aboutRule) },
  override: { picker: "rule", about: ofRule(aboutRule) },
  contact: { current: () => get(url("/forms/contact")), trial: () => "我要找医生" },
};

const dialogOf = (kind) => byId(`form-${kind}`);
const formOf = (kind) => dialogOf(kind).querySelector("form");
const origins = {}; // the values with which each form was opened
const typed = {}; // what keeps each form's text
let stored, usePath;

export const onStored = (action) => (stored = action);

async function describe(kind) {
  const form = formOf(kind);
  const picker = form.elements[FORMS[kind].picker];
  const name = picker.value;
  function pick(other) {
    picker.value = other;
    picker.dispatchEvent(new Event("input", { bubbles: true }));
    picker.focus();
  }
  const description = await FORMS[kind].about(name.trim(), pick);
  if (picker.value !== name) return;
  fill(form.querySelector(".about"), description);
  typed[kind].restore(form.querySelector(".about"));
}

/** With `isHandedOver`, the values come from another page; an override then needs no asking. */
export async function openForm(kind, values = {}, isHandedOver = false) {
  const [form, { fields = (same) => same, intro, about, current }] = [formOf(kind), FORMS[kind]];
  origins[kind] = values;
  for (const [name, value] of Object.entries(fields(values))) if (value) form.elements[name].value = value;
  if (current) for (const [name, value] of Object.entries(await current())) form.elements[name].value ||= value;
  if (intro) fill(form.querySelector(".intro"), intro(values));
  if (about) fill(form.querySelector(".about"));
  dialogOf(kind).showModal();
  await attempt(async () => {
    const list = form.querySelector("[list]")?.list;
    if (list) await offer(list, ...LISTS[list.id.replace("list-", "")]);
    if (about) await describe(kind);
  }, form.querySelector(".notice"));
  if (isHandedOver && kind === "override" && values.rule) form.requestSubmit();
}

export function askPath(title, path, action) {
  usePath = action;
  fill(byId("title-path"), title);
  formOf("path").elements.path.value = path;
  notify(formOf("path").querySelector(".notice"));
  dialogOf("path").showModal();
}

onSubmit(formOf("path"), async ({ path }) => {
  await usePath(path.trim());
  dialogOf("path").close();
});

for (const [kind, { picker, body = (same) => same, trial }] of Object.entries(FORMS)) {
  const form = formOf(kind);
  const notice = form.querySelector(".notice");
  let pause;
  typed[kind] = keepTyped(form, kind);
  form.addEventListener("input", ({ target }) => {
    wantedForm.write({ kind, values: {} }); // it opens again if the page has to be loaded again
    if (target.name !== picker) return;
    fill(form.querySelector(".about"));
    clearTimeout(pause);
    pause = setTimeout(() => attempt(() => describe(kind), notice), TYPING_PAUSE);
  });
  dialogOf(kind).addEventListener("close", wantedForm.clear);
  onSubmit(form, async (fields) => {
    notify(notice, "正在核对……", "");
    const place = await merging("POST", "/forms", { kind, ...body(fields, form) }, "别处");
    wantedTrial.write(trial?.(fields, origins[kind]) ?? null);
    clearTimeout(pause);
    form.reset();
    for (const part of form.querySelectorAll(".about, .notice")) fill(part);
    dialogOf(kind).close();
    await attempt(() => stored(place));
  });
}

for (const cancel of document.querySelectorAll("dialog .cancel")) {
  cancel.addEventListener("click", () => cancel.closest("dialog").close());
}
