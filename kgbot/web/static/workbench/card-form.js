// The form that writes a card, or adds to one. Only what was changed in it is sent.

import { get } from "../api.js";
import { attempt, button, byId, el, fill, notify, onSubmit } from "../dom.js";
import { URGENCIES, badge, segments } from "./browse.js";
import { ask, cardPicker } from "./card-picker.js";
import { cardPreview } from "./card-preview.js";
import { merging, url, wantedForm, wantedTrial } from "./draft.js";
import { oneLine } from "./mending.js";
import { keepTyped } from "./typed.js";

const BLANK = { question: "", answer: "", source: "", urgency: "routine", about: [], attach_to: [], wordings: [], near_misses: [] };
const OPPOSITES = { wordings: "near_misses", near_misses: "wordings" };
const MOST_FOUND = 12;

const dialog = byId("form-card");
const form = dialog.querySelector("form");
const { elements: fields } = form;
const notice = form.querySelector("footer .notice");
const typed = keepTyped(form, "card");
const preview = cardPreview(byId("card-preview"), () => (dialog.open && hasQuestion() ? { ...body(), opened: {} } : null), move);
const choices = { rules: {}, concepts: {} };
let origin = {}; // the values with which it was opened
let stored;

const linesOf = (text) => [...new Set(text.split("\n").map((line) => line.trim()).filter(Boolean))];
const lines = (name) => linesOf(fields[name].value);
const without = (texts, others) => texts.filter((text) => !others.includes(text));
const hasQuestion = () => fields.question.value.trim() || lines("wordings").length;

function set(name, value) {
  fields[name].value = [value].flat().join("\n");
  fields[name].dispatchEvent(new Event("input", { bubbles: true }));
}

function move(text, name) {
  set(OPPOSITES[name], without(lines(OPPOSITES[name]), [text]));
  set(name, [...without(lines(name), [text]), text]);
  fields[name].scrollTop = fields[name].scrollHeight;
}

function body() {
  const changes = { card: origin.rule ?? "", dropped: [], opened: {} };
  for (const [name, blank] of Object.entries(BLANK)) {
    const { value, defaultValue } = fields[name];
    if (name in OPPOSITES) {
      changes[name] = without(linesOf(value), linesOf(defaultValue));
      changes.dropped.push(...without(linesOf(defaultValue), linesOf(value)));
    } else if (value !== defaultValue && (value.trim() || !fields[name].required)) {
      const read = (text) => (Array.isArray(blank) ? linesOf(text) : text);
      changes[name] = read(value);
      if (origin.rule) changes.opened[name] = read(defaultValue);
    }
  }
  return changes;
}

/** The two fields that are shown as buttons. */
function showChoices() {
  segments(byId("card-urgency"), URGENCIES, fields.urgency.value, (urgency) => set("urgency", urgency));
  fill(byId("card-attached"), lines("attach_to").map((id) => button(
    { class: "chip", title: "去掉", onclick: () => set("attach_to", without(lines("attach_to"), [id])) },
    choices.rules[id] ?? id, " ×")));
}

/** Offer the choices whose `label` holds every word that is typed, the shortest first. */
function finder(kind, label, pick) {
  const [input, found] = [byId(`find-${kind}`), byId(`found-${kind}`)];
  function choose(key) {
    pick(key);
    input.value = "";
    fill(found);
    input.focus();
  }
  input.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
  input.addEventListener("input", () => {
    const words = input.value.toLowerCase().split(/\s+/).filter(Boolean);
    const keys = Object.keys(choices[kind]).filter((key) => words.every((word) => label(key).toLowerCase().includes(word)));
    keys.sort((a, b) => label(a).length - label(b).length);
    fill(found, words.length > 0 && [
      keys.slice(0, MOST_FOUND).map((key) => button({ class: "chip", onclick: () => choose(key) }, label(key))),
      keys.length > MOST_FOUND && badge(`还有 ${keys.length - MOST_FOUND} 个，请多输几个字`),
      !keys.length && badge("没有找到"),
    ]);
    found.scrollIntoView({ block: "nearest" });
  });
}

function show(card) {
  const { rule, example, question, answer } = origin;
  fill(byId("title-card"), rule ? "改问答" : "加一条问答");
  for (const name of Object.keys(BLANK)) {
    const text = [card[name]].flat().join("\n");
    Object.assign(fields[name], { defaultValue: text, value: text }).dataset.of = rule ?? example ?? answer ?? "";
  }
  if (answer && !rule) fields.question.value = question.slice(0, fields.question.maxLength);
  if (answer && !rule) fields.answer.value = answer;
  byId("card-personal").hidden = !answer;
  if (example) fields.wordings.value = [...lines("wordings"), oneLine(example)].join("\n");
  typed.restore(form);
  for (const name of Object.keys(OPPOSITES)) {
    const texts = card[`builtin_${name}`] ?? [];
    fill(byId(`builtin-${name}`), texts.length > 0
      && [el("summary", {}, `另有内置的 ${texts.length} 句`), el("ul", {}, texts.map((text) => el("li", {}, text)))]);
  }
  fill(byId("card-cases"), card.cases > 0 && `另有 ${card.cases} 种因人而异的说法，在“改回复”里改。`);
  byId("card-more").open = fields.urgency.value !== BLANK.urgency || Boolean(fields.attach_to.value);
  showChoices();
}

/** `values` may name a `rule` to change and an `example` to add, or a `question` and its `answer`. `onStored` gets the card's place in the draft. */
export async function openCard(values = {}, onStored = stored) {
  const card = values.rule ? await get(url("/cards", { card: values.rule })) : BLANK;
  [origin, stored] = [values, onStored];
  show(card);
  notify(notice);
  dialog.showModal();
  fields[values.rule ? "wordings" : "question"].focus();
  preview.start();
  await attempt(async () => {
    [choices.rules, choices.concepts] = await Promise.all([get(url("/forms/rules")), get(url("/forms/concepts"))]);
    showChoices();
  }, notice);
}

async function openAnother() {
  const picker = cardPicker(origin.rule ? "" : fields.question.value || origin.example || "");
  const card = await ask({ title: "改哪一条问答？", verb: "打开", isRoomy: true, submit: picker.picked }, picker.nodes);
  if (card) await attempt(() => openCard({ ...origin, rule: card.id }), notice);
}

finder("rules", (id) => choices.rules[id], (id) => set("attach_to", [...without(lines("attach_to"), [id]), id]));
finder("concepts", (name) => name, (name) => set("about", [lines("about").join("\n"), name].filter(Boolean).join("、")));
byId("other-card").addEventListener("click", openAnother);
dialog.addEventListener("close", wantedForm.clear);
form.addEventListener("input", ({ target: { name } }) => {
  if (!(name in BLANK)) return;
  wantedForm.write({ kind: "card", values: origin }); // it opens again if the page has to be loaded again
  if (name === "urgency" || name === "attach_to") showChoices();
  if (name !== "source") preview.update();
});

onSubmit(form, async () => {
  notify(notice, "正在核对……", "");
  const changes = body();
  const place = await merging("POST", "/cards", changes, "别处");
  wantedTrial.write(changes.wordings[0] ?? changes.near_misses[0] ?? fields.question.value);
  form.reset();
  dialog.close();
  await attempt(() => stored(place));
});
