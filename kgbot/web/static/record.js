// What the pages of a record share: whose it is, and how its items are put into words.

import { get } from "./api.js";
import { byId, fill } from "./dom.js";

export const SELF = "我";
export const isReadOnly = document.body.dataset.patient !== "me";

/** The account's name. A clinician also sees it above the page. */
export async function ownerName() {
  if (!isReadOnly) return document.body.dataset.account;
  const { name } = await get(`/api/patients/${document.body.dataset.patient}`);
  fill(byId("patient-name"), name);
  return name;
}

export const personLabel = (person) => (person !== SELF ? person : isReadOnly ? "患者本人" : "我自己");

export function offerPeople(select, people, chosen) {
  fill(select, people.map((person) => new Option(personLabel(person), person, false, person === chosen)));
}

/** One person's items as [group, items], in the profile's order of groups. */
export const grouped = ({ groups, items }, person) => groups
  .map((group) => [group, items.filter((item) => item.person === person && item.group === group)])
  .filter(([, members]) => members.length);
