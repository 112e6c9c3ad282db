// The Try page: one conversation, answered by the live pack and by the draft.

import { api } from "../api.js";
import { attempt, byId, el, fill, onSubmit } from "../dom.js";
import { replyCard } from "../reply.js";
import { offer, url, wantedTrial } from "./draft.js";
import { keepTyped } from "./typed.js";

const MOST_MESSAGES = 30;
const SIDES = ["live", "draft"];

const form = byId("say");
let messages = [];

function whyNot(said) {
  const answer = el("div", { class: "halves" });
  const question = el("form", { class: "stack tight", autocomplete: "off" },
    el("div", { class: "row" },
      el("input", { name: "rule", list: "list-rules", required: true, "aria-label": "哪条规则", placeholder: "规则的标题；也可以输入几个字，再从列表里选" }),
      el("button", {}, "查原因")),
    el("p", { class: "notice", role: "alert" }), answer);
  onSubmit(question, async ({ rule }) => {
    const trial = await api("POST", url("/trial"), { messages: said, why_not: rule.trim() });
    fill(answer, SIDES.map((side) => el("p", { class: "notice" }, trial[side].why_not)));
  });
  const ontoggle = () => byId("list-rules").hasChildNodes() || attempt(() => offer(byId("list-rules"), "/forms/rules"));
  return el("details", { class: "say", ontoggle }, el("summary", {}, "某条规则为什么没用上？"), question);
}

function trialItem(said, trial) {
  const [live, draft] = SIDES.map((side) => trial[side].turn);
  const isSame = live.reply === draft.reply && live.urgency === draft.urgency;
  const verdict = el("span", { class: `badge ${isSame ? "" : "warning"}` }, isSame ? "和现在一样" : "和现在不同");
  return el("li", { class: "stack tight trial" },
    el("p", { class: "said" }, said.at(-1)),
    el("div", { class: "halves" }, replyCard(live, { forAuthors: true }), replyCard(draft, { forAuthors: true, action: verdict })),
    whyNot(said));
}

function restart() {
  messages = [];
  fill(byId("trials"));
  byId("empty").hidden = false;
  form.elements.text.focus();
}

onSubmit(form, async ({ text }) => {
  const said = [...messages, text].slice(-MOST_MESSAGES);
  const item = trialItem(said, await api("POST", url("/trial"), { messages: said }));
  messages = said;
  if (form.elements.text.value === text) form.reset();
  byId("empty").hidden = true;
  byId("trials").append(item);
  item.scrollIntoView({ block: "start" });
});

byId("restart").addEventListener("click", restart);
keepTyped(form, "trial");
const wanted = wantedTrial.take();
if (wanted) {
  form.elements.text.value = wanted;
  form.requestSubmit();
}
