// One reply of kgbot's, as the chat and the diary show it.

import { button, el, icon } from "./dom.js";
import { why } from "./why.js";

const SENTENCE = /.+?(?:[。！][”）]*|$)/gs;
const LONGEST_PARAGRAPH = 100; // characters; about six lines on a phone
const BANNERS = {
  emergency: ["alert", "情况紧急，不要等"],
  act_now: ["clock", "请现在就处理"],
  see_doctor: ["doctor", "这几天请问问医生"],
};

export const isDanger = (turn) => turn.urgency === "emergency" || turn.urgency === "act_now";

/** The reply as a screen reader should hear it: its urgency first. */
export const spokenReply = (turn) => [BANNERS[turn.urgency]?.[1], turn.reply].filter(Boolean).join("。");

/**
 * `action` goes beside 为什么, which gives the whole record if it is `forAuthors`.
 * An unsaved turn says so in its last line, which is set apart.
 */
export function replyCard(turn, { saved = true, action, forAuthors = false } = {}) {
  const lines = turn.reply.split("\n").filter(Boolean);
  const notice = !saved && lines.pop();
  const banner = BANNERS[turn.urgency];
  const call = (style, label) =>
    el("a", { class: `button call destructive ${style}`, href: "tel:120" }, icon("phone"), label);
  const card = el("div", { class: `reply ${turn.urgency}` },
    el("h2", { class: banner ? "urgency" : "unseen" },
      banner ? [icon(banner[0]), banner[1]] : "kgbot 的回答"),
    el("div", { class: "reply-body stack" },
      turn.urgency === "emergency" && call("primary", "拨打 120"),
      lines.map((line) => (isDanger(turn) ? steps(line) : paragraphs(line))),
      turn.urgency === "act_now" && call("", "情况变重就打 120"),
      notice && el("p", { class: "notice warning" }, notice)),
    el("div", { class: "reply-actions row" },
      button({ class: "quiet", "aria-expanded": "false", onclick: toggle }, "为什么", icon("down")),
      action));
  let reasons;

  function toggle({ currentTarget: control }) {
    const opens = control.getAttribute("aria-expanded") === "false";
    reasons ??= card.appendChild(why(turn, forAuthors));
    reasons.hidden = !opens;
    control.setAttribute("aria-expanded", String(opens));
    if (opens) control.scrollIntoView({ block: "start" });
  }

  return card;
}

function paragraphs(line) {
  const groups = [];
  for (const sentence of line.match(SENTENCE)) {
    const fits = groups.at(-1)?.length + sentence.length <= LONGEST_PARAGRAPH;
    groups.push(fits ? groups.pop() + sentence : sentence);
  }
  return groups.map((words) => el("p", {}, words));
}

/** First aid is read a sentence at a time, and one person's is ruled off from another's. */
const steps = (line) =>
  el("div", { class: "steps stack" }, line.match(SENTENCE).map((sentence) => el("p", {}, sentence)));
