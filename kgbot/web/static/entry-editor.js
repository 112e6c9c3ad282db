// The dialog that corrects a reading, in the diary and in the chat.

import { api, get, recordUrl } from "./api.js";
import { byId, dialogForm, fill } from "./dom.js";
import { taken } from "./format.js";
import { offerPeople, personLabel } from "./record.js";

export const entryName = (entry) => `${personLabel(entry.person)}的血糖 ${entry.text}`;

export const when = (entry) => [taken(entry), entry.meal].filter(Boolean).join(" · ");

const minute = (entry) => entry.time.slice(0, 16);

let edited;
const ask = dialogForm(byId("entry-editor"), ({ figure, timing, moment, whose }) => api("PUT", recordUrl(`/diary/${edited.id}`),
  { value: figure.trim(), meal: timing, person: whose, time: moment === minute(edited) ? edited.time : moment }));

/** Resolves to the server's answer, or to nothing if the reader gives up. */
export async function editEntry(entry) {
  const { unit, meals, people, others } = await get(recordUrl("/diary", { person: entry.person, limit: 1 }));
  const { figure, timing, moment, whose } = byId("entry-editor").querySelector("form").elements;
  edited = entry;
  fill(byId("figure-unit"), unit);
  fill(timing, new Option("不选", ""), meals.map((meal) => new Option(meal, meal, false, meal === entry.meal)));
  offerPeople(whose, [...people, ...others], entry.person);
  figure.value = entry.text;
  moment.value = minute(entry);
  return ask(figure);
}
