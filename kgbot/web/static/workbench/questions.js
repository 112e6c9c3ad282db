// The questions that patients have left: each beside its conversation and record, to reply to.

import { api, get } from "../api.js";
import { attempt, button, byId, el, fill, focusOn, notify, onSubmit } from "../dom.js";
import { day, localMoment } from "../format.js";
import { personsReply } from "../question.js";
import { SELF, grouped } from "../record.js";
import { standing } from "../standing.js";
import { targetsLine } from "../targets.js";
import { transcript } from "../transcript.js";
import { URGENCIES, badge, latestOnly, nothing, segments } from "./browse.js";
import { startEdit, url } from "./draft.js";
import { oneLine } from "./mending.js";

const TONES = { emergency: "error", act_now: "warning" };
const PAGES = { "/profile": "档案", "/diary": "血糖日记", "/summary": "就诊摘要", "/conversations": "全部对话" };

const form = byId("answer");
const box = form.elements.text;
const typed = new Map(); // unsent replies, by question
const getList = latestOnly(get);
const getCase = latestOnly(({ turn, patient }) =>
  Promise.all([url(`/turns/${turn}/transcript`), `/api/profile?patient=${patient}`, `/api/targets?patient=${patient}`].map((path) => get(path))));
let shelf = "waiting";
let chosen, seen; // the open question, and how many of its replies are on the page

const urgency = ({ urgency: level }) => level !== "routine" && badge(URGENCIES[level], TONES[level]);

async function showList(wanted = shelf) {
  const { questions, waiting } = await getList(url("/questions", { shelf: wanted }));
  shelf = wanted;
  segments(byId("shelves"), { waiting: `待回复 ${waiting}`, answered: "已回复" }, shelf, (other) => attempt(() => showList(other)));
  for (const mark of document.querySelectorAll(".count")) fill(mark, waiting || "");
  const item = (question) => el("li", {},
    button({ "data-turn": question.turn, onclick: () => attempt(() => choose(question)) },
      el("span", { class: "clamped" }, question.text),
      el("span", { class: "row tags hint" }, urgency(question), `${question.name} · ${localMoment(question.at)}`)));
  fill(byId("questions"), questions.length ? questions.map(item) : nothing("没有留言。"));
  markChosen();
}

function markChosen() {
  for (const item of byId("questions").querySelectorAll("button")) {
    item.ariaCurrent = Number(item.dataset.turn) === chosen?.turn ? "true" : null;
  }
}

function recordOf(profile, person) {
  const groups = grouped(profile, person);
  const item = ({ name, text, stopped, time }) =>
    el("li", {}, name, " ", text, " ", stopped && badge("已停用"), " ", el("span", { class: "hint" }, day(time)));
  return (groups.length > 0 || person === SELF) && el("div", { class: "stack tight" },
    el("h3", { class: "group" }, person === SELF ? "患者本人" : `家人：${person}`),
    groups.length
      ? el("dl", { class: "pairs" }, groups.map(([group, items]) => [el("dt", {}, group), el("dd", {}, el("ul", { class: "plain" }, items.map(item)))]))
      : el("p", { class: "muted" }, "还没有记录。"));
}

async function showCase(question) {
  const [{ exchanges, number }, profile, targets] = await getCase(question);
  const replies = exchanges.find((exchange) => exchange.number === number).question?.replies ?? [];
  const relatives = new Set(exchanges.flatMap(({ turn }) => turn.explanation.facts.map(({ person }) => person ?? SELF)));
  relatives.delete(SELF);
  const toCard = ({ text }) => button({ onclick: () => startEdit("card", { question: oneLine(question.text), answer: text }) }, "做成问答");
  [chosen, seen] = [question, replies.length];
  fill(byId("asked"),
    el("div", { class: "row" }, el("h2", {}, question.name), urgency(question),
      relatives.size > 0 && badge(`对话里说到家人：${[...relatives].join("、")}`, "warning"),
      el("span", { class: "hint" }, standing(question.clinic_name), ` · ${localMoment(question.at)}`)),
    el("p", { class: "words" }, question.text),
    replies.map((reply) => personsReply(reply, reply.is_read ? badge("患者已读", "good") : badge("患者未读"), toCard(reply))));
  fill(byId("answer-label"), seen ? "补充" : "回复");
  box.value = typed.get(question.turn) ?? "";
  fill(byId("talk"), transcript(exchanges, { chosen: number, forAuthors: true }));
  fill(byId("record"), targetsLine(targets), [...new Set([SELF, ...profile.people])].map((person) => recordOf(profile, person)),
    el("div", { class: "row" }, Object.entries(PAGES).map(([path, label]) =>
      el("a", { href: `${path}?patient=${question.patient}`, target: "_blank" }, label))));
  [byId("case").hidden, byId("no-case").hidden] = [false, true];
  byId("talk").scrollTop = byId("talk").querySelector("[aria-current]").offsetTop;
  markChosen();
}

async function choose(question) {
  await showCase(question);
  notify(form.querySelector(".notice"));
  focusOn(byId("asked"));
  byId("asked").scrollIntoView({ block: "nearest" });
}

box.addEventListener("input", () => typed.set(chosen.turn, box.value));
onSubmit(form, async ({ text }, notice) => {
  const question = chosen;
  const refresh = () => Promise.all([showList(), chosen === question && showCase(question)]);
  await api("POST", url(`/questions/${question.turn}/replies`), { text, after: seen }).catch(async (error) => {
    if (error.status === 409) await refresh();
    if (error.status === 404) await showList();
    throw error;
  });
  typed.delete(question.turn);
  await refresh();
  notify(notice, `已发给${question.name}。对方下次打开 kgbot 时会看到，不会另有通知。`, "done");
});

attempt(showList);
