// The form that writes a card.

import { api } from "../api.js";
import { attempt, byId, notify, onSubmit } from "../dom.js";
import { url, wantedTrial } from "./draft.js";

const dialog = byId("form-card");
const form = dialog.querySelector("form");
let stored;

/** `onStored` gets the card's place in the draft. */
export function openCard({ example } = {}, onStored) {
  stored = onStored;
  if (example) form.elements.wordings.value = example;
  dialog.showModal();
}

onSubmit(form, async (fields, notice) => {
  notify(notice, "正在核对……", "");
  const place = await api("POST", url("/cards"), fields);
  wantedTrial.write(fields.wordings.trim().split("\n")[0] || fields.question);
  form.reset();
  notify(notice);
  dialog.close();
  await attempt(() => stored(place));
});
