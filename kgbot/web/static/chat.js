// The chat page. The address's fragment names the open conversation, so a reload returns to it.

import { adoptSession, api, get } from "./api.js";
import { announce, attempt, button, byId, confirmed, el, fill, focusOn, notify } from "./dom.js";
import { localMoment } from "./format.js";
import { isDanger, replyCard, spokenReply } from "./reply.js";

const NEW = "new";
const RESUME_WITHIN = 12 * 3_600_000; // milliseconds; after that, a visit starts afresh
const [LATEST, MOST_EARLIER, LONGEST_EARLIER] = [4, 12, 1000]; // messages, messages, characters
const COMPOSING = 229; // Safari ends an input method's composition before the key arrives

const box = byId("message");
const exchanges = byId("exchanges");
const historyDialog = byId("history");
let conversation = null;
let shown = []; // the exchanges on the page
let unsent = null; // the message that failed: its retry has the same id, and is stored once
let isSending = false;

function setConversation(id) {
  conversation = id;
  history.replaceState(null, "", `#${id ?? NEW}`);
}

function showParts() {
  const isEmpty = !exchanges.childElementCount;
  byId("welcome").hidden = !isEmpty;
  byId("restart").hidden = exchanges.hidden = isEmpty;
}

async function open(id) {
  const transcript = id ? await get(`/api/conversations/${id}`) : [];
  if (isSending) return;
  setConversation(id);
  shown = transcript;
  fill(exchanges, transcript.map((exchange) => exchangeView(exchange.turn.text, reply(exchange))));
  offer(transcript.at(-1));
  showParts();
  (exchanges.lastElementChild ?? byId("welcome")).scrollIntoView({ block: id ? "start" : "end" });
}

async function resume() {
  const wanted = location.hash.slice(1);
  const known = await get("/api/conversations");
  byId("show-history").hidden = !known.length;
  if (exchanges.childElementCount) return; // the patient was quicker
  const isRecent = ({ updated }) => wanted !== NEW && Date.now() - new Date(updated) < RESUME_WITHIN;
  await open((known.find(({ id }) => id === wanted) ?? known.find(isRecent))?.id ?? null);
}

const exchangeView = (text, answer) => el("article", { class: "exchange stack" },
  el("p", { class: "said" }, el("span", { class: "unseen" }, "您说："), text), answer);

const reply = (exchange) =>
  replyCard(exchange.turn, { saved: exchange.saved, action: exchange.saved && feedback(exchange) });

function feedback({ conversation: id, number, helped }) {
  const label = () => (helped === false ? "已反馈，点此撤回" : "没帮到我");
  const control = button({ class: "quiet muted", onclick: () => attempt(toggle) }, label());
  async function toggle() {
    const next = helped === false ? null : false;
    await api("PUT", `/api/conversations/${id}/turns/${number}/feedback`, { helped: next });
    helped = next;
    control.textContent = label();
    announce(helped === false ? "已记下这条回答没帮到您" : "已撤回");
  }
  return control;
}

/** Answers to kgbot's question; or else, if all is calm, what the patient might ask next. */
async function offer(exchange) {
  const chips = (texts, name, label) => el("div", { class: `row ${name}`, role: "group", "aria-label": label },
    texts.map((text) => button({ class: "chip", onclick: () => send(text) }, text)));
  const { choices = [] } = exchange?.turn ?? {};
  const answered = exchanges.lastChild;
  exchanges.querySelector(".choices")?.remove();
  fill(byId("offers"));
  if (choices.length) answered.querySelector(".reply-body").append(chips(choices, "choices", "点一下就能回答"));
  if (choices.length || !exchange?.saved || isDanger(exchange.turn)) return;
  const questions = await get(`/api/conversations/${exchange.conversation}/follow-ups`).catch(() => []);
  if (!questions.length || answered !== exchanges.lastChild) return;
  fill(byId("offers"), el("p", { class: "hint" }, "您可能还想问"), chips(questions, "follow-ups", "您可能还想问"));
}

async function send(text) {
  if (isSending) return;
  isSending = true;
  if (unsent?.text !== text) unsent = { text, id: newId() };
  const waiting = el("p", { class: "hint" }, "正在回答…");
  const view = exchanges.appendChild(exchangeView(text, waiting));
  notify(byId("page-notice"));
  byId("offers").hidden = true;
  showParts();
  view.scrollIntoView({ block: "end" });
  try {
    const exchange = await deliver(unsent);
    const card = reply(exchange);
    shown.push(exchange);
    unsent = null;
    if (box.value === text) write("");
    if (exchange.saved) setConversation(exchange.conversation);
    waiting.replaceWith(card);
    offer(exchange);
    announce(spokenReply(exchange.turn));
    // A tapped button has gone, and a phone's keyboard must not cover first aid.
    if (document.activeElement !== box || isDanger(exchange.turn)) focusOn(card);
  } catch (error) {
    view.remove();
    write(box.value.includes(text) ? box.value : [text, box.value].filter(Boolean).join("\n"));
    notify(byId("page-notice"), `没有发出去，再点一次“发送”就能重试。${error.message}`);
  } finally {
    isSending = byId("offers").hidden = false;
    showParts();
    reveal(view);
  }
}

/** Show as much of the reply as fits, and always its beginning. */
function reveal(view) {
  if (!view.isConnected) return;
  view.scrollIntoView({ block: "start" });
  if (view.firstChild.offsetHeight > innerHeight / 5) view.lastChild.scrollIntoView({ block: "start" });
}

/** For a server without its database: the latest messages, and any that told of a danger. */
const earlier = () => shown
  .filter(({ turn }, n) => n >= shown.length - LATEST || isDanger(turn)).slice(-MOST_EARLIER)
  .map(({ turn, at, saved }) => ({ text: turn.text.slice(0, LONGEST_EARLIER), at, saved }));

/** A login that has lapsed, or a conversation that has gone, must not cost the patient the answer. */
async function deliver(message) {
  const post = () => api("POST", "/api/messages", { ...message, conversation, earlier: earlier() });
  try {
    return await post();
  } catch (error) {
    if (error.status !== 403 && error.status !== 404) throw error;
    const me = await get("/api/me");
    const hasChanged = (me.name ?? "") !== document.body.dataset.account;
    adoptSession(me);
    if (error.status === 404 || hasChanged) {
      setConversation(null);
      // Only a danger that is still open goes on into the new conversation.
      const lastCalm = shown.map(({ turn }) => isDanger(turn)).lastIndexOf(false);
      shown = shown.slice(lastCalm + 1).map((exchange) => ({ ...exchange, saved: false }));
      const cause = !hasChanged ? "原来的对话已经不在了" : me.name ? `现在登录的是${me.name}` : "您已经退出登录";
      notify(byId("page-notice"), `${cause}，前面说过的病情和用药请再告诉我一遍。`, "warning");
    }
    return post();
  }
}

// Not crypto.randomUUID, which a clinic's plain-HTTP network would lack.
const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

function write(text) {
  box.value = text;
  fitBox();
}

function fitBox() {
  box.style.height = "auto";
  box.style.height = `${box.scrollHeight + box.offsetHeight - box.clientHeight}px`;
}

async function listHistory() {
  const inDialog = (action) => () => attempt(action, historyDialog.querySelector(".notice"));
  const item = ({ id, opening, updated }) => el("li", {},
    button({ class: "entry", onclick: inDialog(() => open(id).then(() => historyDialog.close())) },
      el("span", {}, opening), el("span", { class: "hint" }, localMoment(updated))),
    button({ class: "quiet", "aria-label": `删除对话：${opening}`, onclick: inDialog(() => erase(id)) }, "删除"));
  const known = await get("/api/conversations");
  fill(historyDialog.querySelector("ul"), known.length ? known.map(item) : el("li", {}, "没有以前的对话。"));
  if (!historyDialog.open) historyDialog.showModal();
  historyDialog.querySelector("button").focus();
}

async function erase(id) {
  if (!(await confirmed("删除这段对话？已经记进档案和日记的内容会保留。", "删除"))) return;
  await api("DELETE", `/api/conversations/${id}`);
  if (id === conversation) await open(null);
  await listHistory();
}

byId("composer").addEventListener("submit", (event) => {
  event.preventDefault();
  const text = box.value.trim();
  if (!text) box.focus();
  if (!text || isSending) return;
  write("");
  send(text);
});
box.addEventListener("input", fitBox);
box.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === COMPOSING) return;
  event.preventDefault();
  byId("composer").querySelector("button").click();
});
for (const example of document.querySelectorAll("#welcome button")) {
  example.addEventListener("click", () => send(example.value));
}
byId("restart").addEventListener("click", async () => {
  await open(null);
  byId("show-history").hidden = false;
  focusOn(byId("welcome"));
});
byId("show-history").addEventListener("click", () => attempt(listHistory));
attempt(resume).then(showParts);
