// A question that was left for a person, and the replies to it.

import { el, icon } from "./dom.js";
import { localMoment } from "./format.js";

/** Unlike kgbot's replies, it says who wrote it and when. */
export const personsReply = ({ clinician, at, text }, badge, action) => el("div", { class: "from-person" },
  el("h3", { class: "row" }, icon("person"), `${clinician} 的回复`, el("span", { class: "badge" }, "医护人员"), badge),
  el("p", { class: "words" }, text),
  el("div", { class: "row spread" }, el("time", { class: "hint", datetime: at }, localMoment(at)), action));

export const leftAt = ({ at, replies }) => `${localMoment(at)} 留言给医护人员${replies.length ? "" : "，还没有回复"}。`;
