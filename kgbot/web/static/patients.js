// A clinician's list of patients.

import { get } from "./api.js";
import { attempt, byId, el, fill, icon } from "./dom.js";
import { day } from "./format.js";
import { standing } from "./standing.js";

const MOST_SHOWN = 100;

const item = ({ id, name, last_chat, clinic_name }) => el("li", {},
  el("a", { class: "button entry", href: `/profile?patient=${id}` },
    el("b", {}, name),
    el("span", { class: "hint" }, standing(clinic_name)),
    el("span", { class: "hint" }, last_chat ? `上次对话：${day(last_chat)}` : "还没有对话")),
  icon("next"));

function show(patients) {
  const wanted = byId("search").value.trim().toLowerCase();
  const found = patients.filter(({ name, clinic_name }) => `${name} ${clinic_name ?? ""}`.toLowerCase().includes(wanted));
  fill(byId("count"), `共 ${found.length} 位`, found.length > MOST_SHOWN && `，只列出前 ${MOST_SHOWN} 位`);
  fill(byId("patients"), found.slice(0, MOST_SHOWN).map(item));
}

attempt(async () => {
  const patients = await get("/api/patients");
  byId("search").addEventListener("input", () => show(patients));
  show(patients);
});
