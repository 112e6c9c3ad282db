// The dialog that adds or corrects an item of the profile, on its page and in the chat.

import { api, get, recordUrl } from "./api.js";
import { button, byId, dialogForm, fill } from "./dom.js";
import { SELF, offerPeople, personLabel } from "./record.js";

const MOST_SUGGESTIONS = 8;

const form = byId("editor")?.querySelector("form");
const ask = dialogForm(byId("editor"), save);
let choices; // the names and people that the form offers
let edited; // the item in the form, or null for a new one

export const itemName = ({ person, name, text, stopped }) =>
  `${personLabel(person)}的${name} ${text}`.trim() + (stopped ? "（已停用）" : "");

/** Resolves to the item as it was saved, or to nothing if the reader gives up. */
export async function editItem(item) {
  choices ??= await get(recordUrl("/profile/choices"));
  edited = item;
  const { name, value, date, stopped, person } = form.elements;
  fill(byId("editor-title"), item ? "修改这一项" : "添加一项");
  offerPeople(person, [...new Set([...choices.people, item?.person ?? SELF])], item?.person ?? SELF);
  name.value = item?.name ?? "";
  value.value = item?.value ?? "";
  date.value = item?.time.slice(0, 10) ?? "";
  stopped.checked = item?.stopped ?? false;
  fitForm();
  return ask(item?.unit ? value : name);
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

function save({ name, person, value, date, stopped }) {
  const given = (field, content) => (byId(`${field}-field`).hidden ? null : content || null);
  const time = given("date", date === edited?.time.slice(0, 10) ? edited.time : date && `${date}T00:00`);
  const body = { name, person, time, value: given("value", value.trim()), stopped: Boolean(given("stopped", stopped)) };
  return api(edited ? "PUT" : "POST", recordUrl(edited ? `/profile/${edited.id}` : "/profile"), body);
}

form?.elements.name.addEventListener("input", fitForm);
