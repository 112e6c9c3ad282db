// 我的档案: what kgbot remembers of the patient and of each relative, and the form that corrects it.

import { api, get, recordUrl } from "./api.js";
import { announce, attempt, button, byId, confirmed, el, fill, focusOn, notify, onSubmit } from "./dom.js";
import { day } from "./format.js";
import { SELF, grouped, isReadOnly, offerPeople, ownerName, personLabel } from "./record.js";

const MOST_SUGGESTIONS = 8;

const editor = byId("editor");
const form = editor?.querySelector("form");
let choices; // the names and people that the form offers
let edited; // the item in the form, or null for a new one

async function show() {
  const profile = await get(recordUrl("/profile"));
  fill(byId("people"), [...new Set([SELF, ...profile.people])].map((p) => personCard(profile, p)));
}

function personCard(profile, person) {
  const groups = grouped(profile, person);
  if (!groups.length && person !== SELF) return null;
  return el("section", { class: `card stack ${person === SELF ? "" : "relative"}` },
    el("div", {},
      el("h2", {}, person === SELF ? personLabel(person) : `家人：${person}`),
      person !== SELF && !isReadOnly && el("p", { class: "hint" }, `只在问到${person}时参考，不会算在您身上。`)),
    groups.map(([group, items]) => el("div", {},
      el("h3", { class: "group" }, group), el("ul", { class: "items" }, items.map(itemRow)))),
    !groups.length && el("p", { class: "muted" }, "还没有记录。",
      !isReadOnly && "在“问一问”里说到的病情、用药和检查结果会记在这里，也可以点“添加”。"));
}

function itemRow(item) {
  const action = (verb, run) => button(
    { class: "quiet", "aria-label": `${verb}${item.name}`, onclick: () => attempt(() => run(item)) }, verb);
  const isReworded = item.words && !item.text && item.words !== item.name;
  const origin = item.origin !== "chat" ? "自己填写" : isReworded ? `原话“${item.words}”` : "来自对话";
  return el("li", {},
    el("div", {},
      el("p", {}, el("b", {}, item.name), " ", item.text, " ",
        item.stopped && el("span", { class: "badge" }, "已停用"),
        !item.stopped && !item.current && el("span", { class: "badge warning" }, "太久了，不再参考")),
      el("p", { class: "hint" }, `${day(item.time)} · ${origin}`)),
    !isReadOnly && [action("修改", edit), action("删除", remove)]);
}

async function remove(item) {
  if (!(await confirmed(`从档案里删除“${item.name}”？以后回答时不再参考它。`, "删除"))) return;
  await api("DELETE", recordUrl(`/profile/${item.id}`));
  await changed(`已删除${item.name}`);
}

async function changed(news) {
  await show();
  focusOn(byId("people"));
  announce(news);
}

async function edit(item) {
  choices ??= await get(recordUrl("/profile/choices"));
  edited = item;
  const { name, value, date, stopped, person } = form.elements;
  fill(byId("editor-title"), item ? "修改这一项" : "添加一项");
  offerPeople(person, [...new Set([...choices.people, item?.person ?? SELF])], item?.person ?? SELF);
  name.value = item?.name ?? "";
  value.value = item?.value ?? "";
  date.value = item?.time.slice(0, 10) ?? "";
  stopped.checked = item?.stopped ?? false;
  notify(form.querySelector(".notice"));
  fitForm();
  editor.showModal();
  (item?.unit ? value : name).focus();
}

/** Offer the names that fit what is typed, and show only the fields that the name needs. */
function fitForm() {
  const typed = form.elements.name.value.trim().toLowerCase();
  const known = choices.names.find(({ name }) => name.toLowerCase() === typed);
  const near = typed && !known ? choices.names.filter(({ name }) => name.toLowerCase().includes(typed)) : [];
  const place = ({ name }) => name.toLowerCase().indexOf(typed);
  near.sort((a, b) => place(a) - place(b) || a.name.length - b.name.length);
  fill(byId("suggestions"), near.slice(0, MOST_SUGGESTIONS).map(({ name }) =>
    button({ class: "chip", onclick: () => choose(name) }, name)));
  byId("suggestions").hidden = !near.length;
  // A name that is not listed may be a brand or an abbreviation, of any kind of item.
  const isUnlisted = Boolean(typed) && !known && !near.length;
  byId("value-field").hidden = !known?.unit && !isUnlisted;
  byId("date-field").hidden = !known?.unit || known.grows;
  byId("stopped-field").hidden = !known?.can_stop && !isUnlisted;
  fill(byId("value-unit"), known?.unit ? `（${known.unit}）` : "（没有就不填）");
}

function choose(name) {
  form.elements.name.value = name;
  fitForm();
  (byId("value-field").hidden ? form.querySelector(".primary") : form.elements.value).focus();
}

async function save({ name, person, value, date, stopped }) {
  const given = (field, content) => (byId(`${field}-field`).hidden ? null : content || null);
  const time = given("date", date === edited?.time.slice(0, 10) ? edited.time : date && `${date}T00:00`);
  const body = { name, person, time, value: given("value", value.trim()), stopped: Boolean(given("stopped", stopped)) };
  const item = await api(edited ? "PUT" : "POST", recordUrl(edited ? `/profile/${edited.id}` : "/profile"), body);
  editor.close();
  await attempt(() => changed(`已保存${item.name}`));
}

if (!isReadOnly) {
  byId("add").addEventListener("click", () => attempt(() => edit(null)));
  byId("cancel").addEventListener("click", () => editor.close());
  form.elements.name.addEventListener("input", fitForm);
  onSubmit(form, save);
}
attempt(() => Promise.all([ownerName(), show()]));
