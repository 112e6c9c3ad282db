// The inbox: groups of failed messages, recent dangers, and the conversation behind any of them.

import { api, get } from "../api.js";
import { announce, attempt, button, byId, el, fill } from "../dom.js";
import { localMoment } from "../format.js";
import { transcript } from "../transcript.js";
import { PAGE, badge, latestOnly, marked, nothing, paging, segments, slice } from "./browse.js";
import { startEdit } from "./draft.js";
import { offerNot, offerSameAs, sendBack, titles, wrongButton } from "./mending.js";

const API = "/api/workbench";
const SHELVES = { open: "待处理", mended: "已能回答", dismissed: "已忽略" };
const EMPTY = {
  open: "没有待处理的话。kgbot 答不上来、或患者说没帮上时，那句话会出现在这里。",
  mended: "发布新的问答或规则以后，能答上来的话会自动移到这里。",
  dismissed: "没有忽略过的话。",
};
const URGENCIES = { emergency: "急救", act_now: "马上处理" };
const UNFOLDED = 3; // wordings of a group
const PAUSE = 500; // milliseconds between retries, which leaves the server to the patients

const [getGroups, getDangers, getTranscript] = [get, get, get].map(latestOnly);
let view = { shelf: "open", page: 1 };
let isRetrying = false;

async function showGroups(shelf = view.shelf, page = view.page) {
  const { groups, counts, untried } = await getGroups(`${API}/inbox?shelf=${shelf}&page=${page}`);
  if (!groups.length && page > 1) return showGroups(shelf, page - 1);
  view = { shelf, page };
  const labels = Object.entries(SHELVES).map(([name, label]) => [name, `${label} ${counts[name]}`]);
  segments(byId("shelves"), Object.fromEntries(labels), shelf, (next) => attempt(() => showGroups(next, 1)));
  fill(byId("groups"), groups.length ? groups.map(groupCard) : nothing(EMPTY[shelf]));
  paging(byId("group-pages"), page, page * PAGE < counts[shelf],
    (next) => attempt(() => showGroups(shelf, next).then(() => scrollTo(0, 0))));
  if (untried && !isRetrying) attempt(() => retry(untried));
}

/** After a publication, the server tries the old messages on the new pack, a batch at a time. */
async function retry(untried) {
  isRetrying = true;
  try {
    while (untried) {
      fill(byId("progress"), `知识包更新了，正在重试以前的话，还剩 ${untried} 句。能答上来的随后会移走。`);
      await new Promise((resolve) => setTimeout(resolve, PAUSE));
      ({ untried } = await api("POST", `${API}/inbox/retry`));
    }
    await showGroups();
  } finally {
    isRetrying = false;
    fill(byId("progress"));
  }
}

/** A group is headed by the words in which it is asked most often. */
function groupCard({ latest, times, unanswered, unhelpful, wrong, variety, wordings }) {
  const dismissed = view.shelf === "open";
  const move = () => attempt(async () => {
    await api("PUT", `${API}/inbox/groups/${latest}`, { dismissed });
    await showGroups();
    announce(dismissed ? "已移到“已忽略”" : "已放回“待处理”");
  });
  const reason = (label, count, tone) => count > 0 && badge(count < times ? `${label} ${count}` : label, tone);
  const rows = wordings.map(wordingRow);
  return el("li", { class: "card miss" },
    el("p", { class: "times" }, el("b", {}, String(times)), "次"),
    el("div", {},
      el("ul", { class: "wordings" }, rows.slice(0, UNFOLDED)),
      variety > UNFOLDED && el("details", {},
        el("summary", { class: "hint" }, `还有 ${variety - UNFOLDED} 种说法`),
        el("ul", { class: "wordings" }, rows.slice(UNFOLDED)),
        variety > wordings.length && el("p", { class: "hint" }, `只列出最常见的 ${wordings.length} 种。`)),
      view.shelf !== "mended" && el("footer", { class: "row" },
        reason("没答上", unanswered), reason("没帮上", unhelpful, "warning"), reason("答错了", wrong, "error"),
        button({ class: "quiet muted", onclick: move }, dismissed ? "忽略这一组" : "放回待处理"))));
}

function wordingRow({ turn, at, text, unknown, times, answer }, place) {
  const words = unknown.map((span) => slice(text, ...span));
  const word = words.sort((a, b) => b.length - a.length)[0];
  const start = (form) => () => startEdit(form, { example: text, word });
  const act = (label, title, onclick) => button({ class: "quiet", title, onclick }, label);
  const outcome = el("p", { class: "notice done", role: "status" });
  const stored = (news) => news && fill(outcome, `${news}，`, el("a", { href: "/workbench/publish" }, "发布"), "以后生效。");
  const wrong = () => attempt(async () => {
    await sendBack(`/turns/${turn}`, text);
    await showGroups();
  });
  return el("li", {},
    el(place ? "p" : "h2", { class: "clamped" }, text.trim() ? marked(text, unknown) : "没有文字的消息"),
    answer && el("details", { class: "hint given" },
      el("summary", {}, `现在的回答：${titles(answer.by) || "固定的答复"}`), el("p", {}, answer.reply)),
    el("div", { class: "row actions" },
      el("p", { class: "hint" }, times > 1 && `${times} 次，最近 `, localMoment(at)),
      act("看对话", null, () => attempt(() => read(turn))),
      view.shelf === "mended" && act("答错了", "放回“待处理”", wrong),
      view.shelf === "open" && [
        answer?.by.some(({ is_card }) => is_card)
          && act("不该这样回答", "让这条问答不再回答这句话", async () => stored(await offerNot(answer.by, text))),
        act("加叫法", "告诉 kgbot，这是某个已有名称的另一种说法", start("synonym")),
        act("加食物", "话里有 kgbot 没收录的菜或小吃", start("food")),
        act("这和…是同一个问题", "已经有回答了，只是 kgbot 没认出这种问法", async () => stored(await offerSameAs(text))),
        button({ class: place ? "quiet" : "quiet lead", onclick: start("card") }, "写回答"),
      ]),
    outcome);
}

async function showDangers(urgency, page = 1) {
  const dangers = await getDangers(`${API}/inbox/dangers?urgency=${urgency}&page=${page}`);
  const row = ({ turn, at, text, is_guest, rules }) => el("li", {},
    button({ onclick: () => attempt(() => read(turn, true)) },
      el("span", { class: "clamped" }, text),
      el("span", { class: `hint cause ${urgency}` }, rules.join("；")),
      el("span", { class: "hint" }, `${localMoment(at)} · ${is_guest ? "访客" : "已登录的患者"}`)));
  segments(byId("urgencies"), URGENCIES, urgency, (next) => attempt(() => showDangers(next)));
  fill(byId("dangers"), dangers.length ? dangers.map(row) : nothing("没有记录。"));
  paging(byId("danger-pages"), page, dangers.length === PAGE, (next) => attempt(() => showDangers(urgency, next)));
}

async function read(turn, explained = false) {
  const { patient, number, length, exchanges } = await getTranscript(`${API}/turns/${turn}/transcript`);
  const reader = byId("reader");
  const range = `共 ${length} 问，这里是第 ${exchanges[0].number}～${exchanges.at(-1).number} 问。`;
  fill(reader,
    el("header", { class: "row spread" },
      el("div", {},
        el("h2", { id: "reader-title" }, `${patient?.name ?? "访客"}的对话`),
        el("p", { class: "hint" }, exchanges.length < length && range, patient && "本次查看已记录，患者本人看得到。")),
      el("div", { class: "row" },
        patient && el("a", { class: "button quiet", href: `/profile?patient=${patient.id}` }, "看档案"),
        el("a", { class: "button quiet", href: `/workbench/label#turn=${turn}` }, "标注这段对话"),
        button({ autofocus: true, onclick: () => reader.close() }, "关闭"))),
    transcript(exchanges, { chosen: number, forAuthors: true, action: (one) => wrongButton(one, showGroups) }));
  reader.showModal();
  const chosen = reader.querySelector("[aria-current]");
  if (explained) chosen.querySelector("[aria-expanded]").click();
  chosen.scrollIntoView();
}

attempt(() => Promise.all([showGroups(), showDangers("emergency")]));
