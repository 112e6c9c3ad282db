// The targets and the next visit that a clinician has set for this patient, and the form that sets them.

import { api, get, recordUrl } from "./api.js";
import { announce, button, byId, dialogForm, el, fill, focusOn } from "./dom.js";
import { day } from "./format.js";

const editor = byId("targets-editor"); // only on a clinician's page

const isDay = ({ least }) => typeof least === "string";
const written = ({ own }) => String(own?.day ?? own?.value ?? "");
const ownText = ({ own, unit }) => (own.day ? day(own.day, true) : `${own.value} ${unit}`);
const setBy = ({ own }) => `${own.clinician}于${day(own.time, true)}设定`;

export const loadTargets = () => get(recordUrl("/targets"));

/** For a printed sheet: those in force, in one line. */
export function targetsLine(targets) {
  const own = targets.filter((target) => target.in_force);
  return own.length > 0 && el("p", {}, own.map((target) => `${target.name} ${ownText(target)}`).join("；"),
    el("span", { class: "hint" }, `（${[...new Set(own.map(setBy))].join("、")}）`));
}

export function showTargets(targets) {
  const own = targets.filter((target) => target.own);
  byId("targets").hidden = !(editor ? targets : own).length;
  fill(byId("targets"),
    el("div", { class: "row spread" },
      el("h2", {}, "医生定的目标和复诊"), editor && button({ onclick: () => edit(targets) }, "设定")),
    own.length > 0 && el("ul", { class: "items" }, own.map(targetRow)),
    el("p", { class: "hint" }, "没有另定的，按一般的标准。", !editor && "要改，请找医生。"));
}

const targetRow = (target) => el("li", {}, el("div", {},
  el("p", {}, el("b", {}, target.name), " ", ownText(target), " ",
    !target.in_force && el("span", { class: "badge warning" }, "情况变了，现在不适用")),
  el("p", { class: "hint" }, setBy(target), !target.in_force && target.own.situation && `，是为${target.own.situation}定的`)));

/** One that no longer applies is shown empty: saving clears it, unless it is entered anew. */
function field(target) {
  const { name, unit, usual, least, most } = target;
  const value = target.in_force ? written(target) : "";
  return el("label", {}, name,
    !isDay(target) && el("span", { class: "hint" }, `一般 ${usual}，可定 ${least}～${most} ${unit}`),
    el("input", { name, value, "data-stored": written(target), autocomplete: "off", ...(isDay(target) ? { type: "date" } : { inputmode: "decimal" }) }));
}

/** Only what was changed is sent, so the others keep their setter and day. */
const openEditor = dialogForm(editor, () => {
  const changed = [...editor.querySelectorAll("input")]
    .filter(({ value, defaultValue, dataset }) => value !== defaultValue || value !== dataset.stored);
  return api("PATCH", recordUrl("/targets"), Object.fromEntries(changed.map(({ name, value }) => [name, value.trim()])));
});

async function edit(targets) {
  fill(byId("target-fields"), targets.map(field));
  const saved = await openEditor(editor.querySelector("input"));
  if (!saved) return;
  showTargets(saved);
  focusOn(byId("targets"));
  announce("已保存目标");
}
