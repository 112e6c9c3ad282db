// Mend one logged question: give it to a card, keep it from one, or send it back to the inbox.

import { api } from "../api.js";
import { attempt, button, el, fill } from "../dom.js";
import { ask, cardPicker } from "./card-picker.js";
import { url, wantedTrial } from "./draft.js";

const LONGEST = 2000; // characters of a wording

export const titles = (speakers) => speakers.map(({ title }) => `“${title}”`).join("、");

export const oneLine = (text) => text.trim().replace(/\s*\n\s*/g, " ").slice(0, LONGEST);

const wordsField = (text) => el("label", {},
  el("span", {}, "患者的话 ", el("span", { class: "hint" }, "会长期保存，请删掉个人信息")),
  el("input", { name: "words", value: oneLine(text), required: true, maxlength: LONGEST }));

async function store(card, key, words) {
  await api("POST", url("/cards"), { card, [key]: [words] });
  wantedTrial.write(words);
  document.dispatchEvent(new Event("draftchange"));
}

/** Resolves to a line of news, or to null if nothing was stored. So does `offerNot`. */
export function offerSameAs(text) {
  const picker = cardPicker(oneLine(text));
  async function submit({ words }) {
    const card = picker.picked();
    await store(card.id, "wordings", words);
    return `已加为“${card.question}”的问法`;
  }
  return ask({ title: "这和哪一条是同一个问题？", verb: "存入草稿", isRoomy: true, submit }, wordsField(text), picker.nodes);
}

export function offerNot(takers, text, title = "不该这样回答") {
  const cards = takers.filter(({ is_card }) => is_card);
  const option = ({ id, title: question }, n) =>
    el("label", { class: "option" }, el("input", { type: "radio", name: "card", value: id, checked: !n }), question);
  async function submit({ card, words }) {
    await store(card, "near_misses", words);
    return `已记下${titles(cards.filter(({ id }) => id === card))}不该回答这句话`;
  }
  return ask({ title, verb: "存入草稿", cancel: "先不改", submit },
    el("fieldset", {}, el("legend", {}, "以后不让这条问答回答这句话"), cards.map(option)), wordsField(text));
}

/** `turn` is its path in the API. Only a card can be told what not to answer. */
export async function sendBack(turn, text) {
  const takers = await api("POST", url(`${turn}/wrong`));
  if (takers.some(({ is_card }) => is_card)) await offerNot(takers, text, "已放回收件箱的“待处理”");
}

/** A button that gives way to its outcome: it may stand in a dialog, over the page's notice. */
export function sendBackButton(label, turn, text, after) {
  const failure = el("span", { role: "alert" });
  const onclick = () => attempt(async () => {
    await sendBack(turn, text);
    fill(place, el("span", { class: "badge", role: "status" }, "已放回收件箱"));
    await after?.();
  }, failure);
  const place = el("span", {}, button({ class: "quiet muted", title: "放回收件箱的“待处理”", onclick }, label), failure);
  return place;
}

export const wrongButton = ({ conversation, number, turn }, after) => turn.status !== "unknown"
  && turn.explanation.rules.length > 0
  && sendBackButton("答错了", `/conversations/${conversation}/turns/${number}`, turn.text, after);
