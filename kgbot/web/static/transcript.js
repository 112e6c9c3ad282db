// A logged conversation, to read only. Each reply has the explanation that it had at the time.

import { el } from "./dom.js";
import { localMoment } from "./format.js";
import { leftAt, personsReply } from "./question.js";
import { replyCard } from "./reply.js";

/** The exchange numbered `chosen` is set apart. `action` gives a control for an exchange. */
export const transcript = (exchanges, { chosen, forAuthors, action } = {}) => el("ol", { class: "transcript stack" },
  exchanges.map((exchange) => {
    const { number, at, helped, turn, question } = exchange;
    const unhelpful = helped === false && el("span", { class: "badge warning" }, "患者说没帮上");
    return el("li", { class: "exchange stack", "aria-current": number === chosen && "true" },
      el("time", { class: "hint", datetime: at }, localMoment(at)),
      el("p", { class: "said" }, turn.text),
      replyCard(turn, { forAuthors, action: el("span", { class: "row" }, unhelpful, action?.(exchange)) }),
      question && el("div", { class: "question stack tight" },
        el("p", {}, leftAt(question)), question.replies.map((reply) => personsReply(reply))));
  }));
