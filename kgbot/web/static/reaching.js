// The patient's way to a person: whom to ask, leaving a question, and reading the replies.

import { api, get } from "./api.js";
import { attempt, button, byId, dialogForm, el, fill, icon } from "./dom.js";
import { leftAt, personsReply } from "./question.js";
import { isDanger } from "./reply.js";

const DO_NOT_WAIT = {
  emergency: "这个情况不能等回复，请马上打 120。",
  act_now: "这个情况不能等回复，请现在就照上面说的做。",
};
const UNWATCHED = "没有人实时值守，也说不准什么时候回复。不舒服请直接就医，情况紧急请打 120。";

const dialog = byId("leave");
const openDialog = dialogForm(dialog, ({ text }) => text.trim());
let clinic;

export const questionUrl = ({ conversation, number }) => `/api/conversations/${conversation}/turns/${number}/question`;

/** Resolves to the words to leave, or to nothing. */
export function askWords(proposed = "") {
  const field = dialog.querySelector("textarea");
  field.value = proposed.slice(0, field.maxLength);
  return openDialog(field);
}

/** The foot of a reply that refers to a person. `withContact` is for one that has not said whom. */
export function handover(onLeave, withContact = false) {
  const view = el("div", { class: "handover stack tight" });
  const ways = {
    patient: button({ onclick: onLeave }, icon("person"), "给医护人员留言"),
    guest: el("p", {}, el("a", { href: "/login" }, "登录"), "以后，可以把问题留给本站的医护人员。"),
  };
  clinic ??= get("/api/clinic");
  clinic.then(
    ({ whom_to_ask, takes_questions }) => fill(view,
      withContact && el("p", {}, whom_to_ask, "情况紧急请打 120。"), takes_questions && ways[document.body.dataset.role]),
    () => { clinic = null; });
  return view;
}

/** A reply counts as read once its beginning has been on the screen. */
function watched(exchange, reply, onRead) {
  const view = personsReply(reply, !reply.is_read && el("span", { class: "badge new" }, "新"));
  const observer = new IntersectionObserver(async (entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    observer.disconnect();
    reply.is_read = await api("PUT", `${questionUrl(exchange)}/read`, { up_to: reply.number }).then(() => true, () => false);
    onRead(exchange);
  }, { threshold: 0.9 });
  if (!reply.is_read) observer.observe(view.firstChild);
  return view;
}

export function questionView(exchange, { onLeave, onWithdraw, onRead }) {
  const { question, turn } = exchange;
  const waits = !question.replies.length;
  const foot = (words, label, action) => el("div", { class: "row foot" },
    el("p", { class: "hint" }, words), button({ class: "quiet", onclick: () => attempt(action) }, label));
  return el("section", { class: "question stack tight", "aria-label": "留言" },
    el("p", {}, leftAt(question)),
    el("p", { class: "quoted muted" }, `“${turn.text}”`),
    waits && isDanger(turn) && el("p", { class: "notice error" }, DO_NOT_WAIT[turn.urgency]),
    question.replies.map((reply) => watched(exchange, reply, onRead)),
    waits ? foot(UNWATCHED, "撤回留言", onWithdraw) : foot("输入框里发的话仍由 kgbot 自动回答。", "再留言", onLeave));
}
