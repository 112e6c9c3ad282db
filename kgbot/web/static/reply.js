// One reply of kgbot's, as the chat and the diary show it.

import { button, el, icon } from "./dom.js";
import { section } from "./sections.js";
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
  const blocks = [...turn.blocks ?? turn.reply.split("\n").map((text) => ({ text }))].filter((b) => b.text || b.rows);
  const notice = !saved && blocks.pop().text;
  const firstSection = turn.blocks ? blocks.findIndex((block) => block.rows) : blocks.length;
  const view = (block, n) => {
    if (block.rows) return section(block, explain);
    return isDanger(turn) && n < firstSection ? steps(block.text) : paragraphs(block.text);
  };
  const whyButton = button({ class: "quiet", "aria-expanded": "false", onclick: toggle }, "为什么", icon("down"));
  const banner = BANNERS[turn.urgency];
  const call = (style, label) =>
    el("a", { class: `button call destructive ${style}`, href: "tel:120" }, icon("phone"), label);
  const card = el("div", { class: `reply ${turn.urgency}` },
    el("h2", { class: banner ? "urgency" : "unseen" },
      banner ? [icon(banner[0]), banner[1]] : "kgbot 的回答"),
    el("div", { class: "reply-body stack" },
      turn.urgency === "emergency" && call("primary", "拨打 120"),
      blocks.map(view),
      turn.urgency === "act_now" && call("", "情况变重就打 120"),
      notice && el("p", { class: "notice warning" }, notice)),
    el("div", { class: "reply-actions row" }, whyButton, action));
  let reasons;

  function showReasons(isShown) {
    reasons ??= card.appendChild(why(turn, forAuthors));
    reasons.hidden = !isShown;
    whyButton.setAttribute("aria-expanded", String(isShown));
  }

  function toggle() {
    showReasons(reasons?.hidden ?? true);
    if (!reasons.hidden) whyButton.scrollIntoView({ block: "start" });
  }

  function explain(place) {
    showReasons(true);
    const rules = [...reasons.querySelectorAll("details.card")];
    rules.forEach((rule, n) => { rule.open = n === place; });
    rules[place].querySelector("summary").focus();
    rules[place].scrollIntoView({ block: "start" });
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
