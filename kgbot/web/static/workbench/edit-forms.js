// The simple forms. A form that is closed keeps what was typed until it has been stored.

import { api, get } from "../api.js";
import { attempt, byId, el, fill, notify, onSubmit } from "../dom.js";
import { offer, url, wantedTrial } from "./draft.js";

const LISTS = {
  rules: ["/forms/rules"],
  thresholds: ["/forms/thresholds"],
  concepts: ["/forms/concepts"],
  foods: ["/forms/concepts", { kind: "食物" }],
};
const MOST_NAMED = 5;

const quote = (...children) => el("blockquote", {}, children);
const named = (names) => names.slice(0, MOST_NAMED).join("、") + (names.length > MOST_NAMED ? " 等" : "");

function aboutThreshold({ thresholds: [use] }) {
  return [
    quote("现在是 ", el("b", {}, use.threshold.amount), `，有 ${use.read_by.length} 条规则用到它。`),
    use.same_value.length > 0 && el("p", { class: "hint" }, `数值相同、但不会跟着变的界值：${named(use.same_value)}`),
  ];
}

const aboutRule = ({ rules: [rule] }) => quote(
  el("b", {}, rule.title), `（${rule.urgency_name}）\n`, rule.says.map(({ plain }) => plain.trim()).join(""));

const textFields = (says, prefix = "") => says.map(({ part, label, written }) => el("label", {}, label,
  el("textarea", { name: prefix + part, rows: 3, maxlength: 2000, required: true }, written.trim())));

function caseFields({ conditions: { subjects, required, exceptions }, says }, n) {
  const when = [...subjects, ...required.map((one) => one.join("，或者")), ...exceptions.map((one) => `除非${one}`)];
  return [el("p", { class: "hint" }, `情况 ${n + 1}：${when.join("；") || "其余情况"}`), textFields(says, `${n}.`)];
}

function wordingFields({ rules: [rule] }) {
  const cases = rule.card?.cases ?? [];
  const hasBlanks = [rule, ...cases].some(({ says }) => says.some(({ written }) => written.includes("{")));
  return [
    el("p", {}, el("b", {}, rule.title),
      hasBlanks && el("span", { class: "hint" }, "　花括号里的内容会换成患者的情况，请连同括号原样保留。")),
    textFields(rule.says), cases.map(caseFields),
  ];
}

/** A field of a card's case is named by its number and part, as in 0.caution. */
function wordingBody({ rule, ...fields }) {
  const [parts, cases] = [{}, []];
  for (const [name, text] of Object.entries(fields)) {
    const [part, n] = name.split(".").reverse();
    (n ? cases[n] ??= {} : parts)[part] = text;
  }
  return { rule, parts, cases: Array.from(cases, (one) => one ?? {}) };
}

/** For each form: `about` describes what was picked; `body` is what to send; `trial` what to try. */
const FORMS = {
  synonym: {
    fields: ({ word }) => ({ words: word }),
    intro: ({ example }) => example && quote(`患者的话：${example}`),
    trial: (_, { example }) => example,
  },
  food: {
    fields: ({ word }) => ({ name: word }),
    body: ({ name, words, like, source, ...properties }) => ({ name, words, like, source, properties }),
    trial: ({ name }, { example }) => example ?? `${name}能吃吗`,
  },
  threshold: { about: aboutThreshold },
  wording: { about: wordingFields, body: wordingBody },
  disable: { about: aboutRule },
  override: { about: aboutRule },
};

const dialogOf = (kind) => byId(`form-${kind}`);
const formOf = (kind) => dialogOf(kind).querySelector("form");
const origins = {}; // the values with which each form was opened
let stored, usePath;

export const onStored = (action) => (stored = action);

async function describe(kind) {
  const form = formOf(kind);
  const picker = form.querySelector("[list]");
  const [name, about] = [picker.value, form.querySelector(".about")];
  if (about.dataset.name === name && about.hasChildNodes()) return;
  const isKnown = [...picker.list.options].some(({ value }) => value === name);
  const found = isKnown && await get(url("/forms/entry", { name }));
  if (picker.value !== name) return;
  about.dataset.name = name;
  fill(about, found && FORMS[kind].about(found));
}

/** With `isHandedOver`, the values come from another page; an override then needs no asking. */
export async function openForm(kind, values = {}, isHandedOver = false) {
  const [form, { fields = (same) => same, intro, about }] = [formOf(kind), FORMS[kind]];
  origins[kind] = values;
  for (const [name, value] of Object.entries(fields(values))) if (value) form.elements[name].value = value;
  if (intro) fill(form.querySelector(".about"), intro(values));
  dialogOf(kind).showModal();
  await attempt(async () => {
    const list = form.querySelector("[list]")?.list;
    if (list) await offer(list, ...LISTS[list.id.replace("list-", "")]);
    if (about) await describe(kind);
  }, form.querySelector(".notice"));
  if (isHandedOver && kind === "override") form.requestSubmit();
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

for (const [kind, { about, body = (same) => same, trial }] of Object.entries(FORMS)) {
  const form = formOf(kind);
  const notice = form.querySelector(".notice");
  if (about) form.querySelector("[list]").addEventListener("input", () => attempt(() => describe(kind), notice));
  onSubmit(form, async (fields) => {
    notify(notice, "正在核对……", "");
    const place = await api("POST", url("/forms"), { kind, ...body(fields) });
    wantedTrial.write(trial?.(fields, origins[kind]) ?? null);
    form.reset();
    for (const part of form.querySelectorAll(".about, .notice")) fill(part);
    dialogOf(kind).close();
    await attempt(() => stored(place));
  });
}

for (const cancel of document.querySelectorAll("dialog .cancel")) {
  cancel.addEventListener("click", () => cancel.closest("dialog").close());
}
