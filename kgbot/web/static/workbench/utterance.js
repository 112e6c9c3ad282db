// One utterance with its acts and slots, to confirm or correct.

import { ApiError, api, get } from "../api.js";
import { announce, attempt, button, el, fill } from "../dom.js";
import { localMoment } from "../format.js";
import { badge, marked, slice } from "./browse.js";

const ASKED = "?";
const SPEAKERS = { patient: "患者", doctor: "kgbot" };
const STATUSES = { untouched: ["初稿，未核对"], confirmed: ["已确认", "good"], corrected: ["已更正", "good"] };
const USUAL_ACTS = { patient: "Inform", doctor: "Explanation" };
const ACT_NAMES = {
  Inform: "告知情况", AskForSure: "问是不是", AskFor: "问是什么", AskHow: "问怎么办", AskWhy: "问为什么",
  Advice: "建议做", AdviceNot: "建议不做", GeneralAdvice: "笼统的建议", Explanation: "解释", GeneralExplanation: "笼统的解释",
  Assure: "肯定", Deny: "否定", Uncertain: "不确定", Accept: "接受", Chitchat: "寒暄",
};

const actName = (act) => `${ACT_NAMES[act] ?? ""} ${act}`;
const count = (text) => [...text].length;

function choice(label, options, value, onchange) {
  const select = el("select", { "aria-label": label, required: true, onchange: () => onchange?.(select.value) }, options);
  select.value = value;
  return select;
}

const actOptions = ({ acts }) => [...new Set([...Object.keys(ACT_NAMES), ...acts])]
  .filter((act) => acts.includes(act)).map((act) => new Option(actName(act), act));

/** A slot is "domain.slot"; a domain alone is "domain.". */
const slotOptions = ({ slots }) => [...new Set(slots.map((name) => name.split(".")[0]))].map((domain) =>
  el("optgroup", { label: domain }, [...slots.filter((name) => name.startsWith(`${domain}.`)), `${domain}.`]
    .map((name) => new Option(`${domain} · ${name.split(".")[1] || "不细分"}`, name))));

function slotNamed(name) {
  const [domain, slot] = name.split(".");
  return { domain, slot };
}

/** The selected words within a node, as [start, end] in code points. */
function selectedSpan(node) {
  const selection = getSelection();
  if (selection.isCollapsed || !selection.containsNode(node, true)) return null;
  const offset = (container, place) => {
    const before = new Range();
    before.setStart(node, 0);
    before.setEnd(container, place);
    return Math.min(count(before.toString()), count(node.textContent));
  };
  const range = selection.getRangeAt(0);
  const span = [offset(range.startContainer, range.startOffset), offset(range.endContainer, range.endOffset)];
  return span[0] < span[1] ? span : null;
}

export function utteranceCard(saved, schema, onSaved) {
  const { turn, speaker, text } = saved;
  const path = `/api/workbench/turns/${turn}/labels`;
  const card = el("li", {});
  const notice = el("p", { class: "notice", role: "alert" });
  const tray = el("div", { class: "tray" });
  const words = el("p", { class: "words" });
  let acts = structuredClone(saved.acts);

  const isChanged = () => JSON.stringify(acts) !== JSON.stringify(saved.acts);
  const changing = (change) => (...values) => { change(...values); render(); };
  const remove = (label, list, item) =>
    button({ class: "quiet remove", "aria-label": label, title: label, onclick: changing(() => list.splice(list.indexOf(item), 1)) }, "×");

  function render() {
    const focused = [...card.querySelectorAll("select, button")].indexOf(document.activeElement);
    const spans = acts.flatMap((act) => act.slots).filter((slot) => slot.start !== null).map((slot) => [slot.start, slot.end]);
    card.className = `card stack tight utterance ${speaker} ${isChanged() ? "unsaved" : saved.status}`;
    fill(words, marked(text, spans));
    fill(tray);
    fill(card,
      el("header", { class: "row" },
        el("h2", {}, SPEAKERS[speaker]),
        isChanged() ? badge("改动未保存", "warning") : badge(...STATUSES[saved.status]),
        saved.clinician && el("span", { class: "hint" }, `${saved.clinician} ${localMoment(saved.at)}`)),
      words, tray,
      el("ul", { class: "acts" }, acts.map(actRow)),
      notice,
      el("footer", { class: "row" },
        button({ class: "quiet", onclick: () => offerSlot() }, "＋ 槽位"),
        button({ class: "quiet", onclick: changing(() => acts.push({ act: USUAL_ACTS[speaker], slots: [] })) }, "＋ 对话行为"),
        el("span", { class: "hint" }, "用鼠标选中句子里的词，就能标槽位"),
        isChanged() && button({ class: "quiet", onclick: changing(() => adopt(saved)) }, "撤销改动"),
        (isChanged() || !saved.revision) &&
          button({ class: isChanged() && "primary", onclick: () => attempt(save, notice) }, isChanged() ? "保存更正" : "确认无误")));
    const controls = card.querySelectorAll("select, button");
    controls[Math.min(focused, controls.length - 1)]?.focus({ preventScroll: true });
  }

  const actRow = (act) => el("li", {},
    choice("对话行为", actOptions(schema), act.act, changing((name) => { act.act = name; })),
    el("div", { class: "row tags" }, act.slots.map((slot) => el("span", { class: "slot" },
      el("b", {}, slot.start === null ? (slot.value ? "问的是" : "说的是") : slot.value),
      choice(`“${slot.value}”的槽位`, slotOptions(schema), `${slot.domain}.${slot.slot}`, changing((name) => Object.assign(slot, slotNamed(name)))),
      remove(`去掉“${slot.value}”`, act.slots, slot)))),
    remove(`去掉${actName(act.act)}`, acts, act));

  /** The words come from the selection, or are typed; none at all means that the slot is asked for. */
  function offerSlot(span) {
    const selected = span ? slice(text, ...span) : "";
    const input = el("input", { "aria-label": "句子里的词", placeholder: "句子里的词；留空表示在问它", value: selected });
    const slot = choice("槽位", [new Option("选一个槽位…", ""), slotOptions(schema)], "");
    const own = acts.map((act, n) => new Option(`归入 ${actName(act.act)}`, n));
    const holder = choice("归入哪个对话行为", [own, el("optgroup", { label: "新的对话行为" }, actOptions(schema))], acts.length ? 0 : USUAL_ACTS[speaker]);
    const add = () => {
      const value = input.value.trim();
      const found = text.indexOf(value, span && selected.includes(value) ? slice(text, 0, span[0]).length : 0);
      if (found < 0) throw new ApiError(`这句话里没有“${value}”。`);
      const start = count(text.slice(0, found));
      const place = value ? { value, start, end: start + count(value) } : { value: ASKED, start: null, end: null };
      const act = acts[holder.value] ?? acts[acts.push({ act: holder.value, slots: [] }) - 1];
      const overlaps = (other) => value && other.start !== null && other.start < place.end && place.start < other.end;
      act.slots = [...act.slots.filter((other) => !overlaps(other)), { ...slotNamed(slot.value), ...place }]
        .sort((a, b) => (a.start ?? text.length) - (b.start ?? text.length));
      render();
    };
    fill(tray, el("form", { class: "row", onsubmit: (event) => { event.preventDefault(); attempt(add, notice); } },
      input, slot, holder, el("button", { class: "primary" }, "添加"), button({ class: "quiet", onclick: () => fill(tray) }, "取消")));
    if (!span) input.focus();
  }

  function adopt(label) {
    saved = label;
    acts = structuredClone(label.acts);
  }

  async function save() {
    try {
      adopt(await api("PUT", `${path}/${speaker}`, { acts, revision: saved.revision }));
    } catch (error) {
      throw error.status === 409 ? await overtaken() : error;
    }
    render();
    announce("已保存");
    onSaved();
  }

  /** Keep this clinician's version on the page, and tell them what it would replace. */
  async function overtaken() {
    saved = (await get(path)).utterances.find((one) => one.turn === turn && one.speaker === speaker);
    render();
    const theirs = saved.acts.map(({ act, slots }) =>
      actName(act) + slots.map((slot) => `〔${slot.value}：${slot.domain} · ${slot.slot}〕`).join(""));
    return new ApiError(isChanged()
      ? `${saved.clinician}刚把这句话标成：${theirs.join("；") || "没有对话行为"}。\n您的还没有保存。点“撤销改动”用对方的，点“保存更正”用您的。`
      : `${saved.clinician}刚保存了同样的标注。`);
  }

  card.addEventListener("mouseup", ({ target }) => {
    const span = !target.closest("button, select, input") && selectedSpan(words);
    if (span) offerSlot(span);
  });
  render();
  return card;
}
