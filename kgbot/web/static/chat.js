// The chat page. The address's fragment names the open conversation, so a reload returns to it.
// Each message names the last reply on the page, and the server refuses it if there is a later one.

import { adoptSession, api, get } from "./api.js";
import { announce, attempt, button, byId, confirmed, el, fill, focusOn, notify } from "./dom.js";
import { localMoment } from "./format.js";
import { keep, kept } from "./kept.js";
import { withNoted } from "./noted.js";
import { askWords, handover, questionUrl, questionView } from "./reaching.js";
import { isDanger, replyCard, spokenReply } from "./reply.js";

const NEW = "new";
const FRAGMENT = /^#(?!message$)([\w-]{1,64})$/; // but for the skip link's
const RESUME_WITHIN = 12 * 3_600_000; // milliseconds; after that, a visit starts afresh
const [LATEST, MOST_EARLIER, LONGEST_EARLIER] = [4, 12, 1000]; // messages, messages, characters
const LONGEST_MESSAGE = 10_000; // characters; of a longer one, the server reads only the two ends
const DOUBLE_TAP = 800; // milliseconds after a tap's reply, in which its own answers cannot be tapped
const LONGEST_DELAY = 2000; // milliseconds that a message waits to learn which conversation is open
const UNSENT = "这条消息可能没有发出去，再点一次“发送”就能重试。";
const UNREAD = "没能读到之前的对话。如果我刚才让您打 120 或马上处理，请先照那个做。";
const NOT_LEFT = "留言还没有留下，请稍后再点“给医护人员留言”。";
const COMPOSING = 229; // Safari ends an input method's composition before the key arrives

const box = byId("message");
const exchanges = byId("exchanges");
const historyDialog = byId("history");
let conversation; // null for a new one, and undefined until it is known
let shown = []; // the exchanges on the page
let unread = []; // the place of each turn, in any conversation, with a reply that has not been seen
let pending = null; // the message with no reply yet: its retry has the same id, and is stored once
let isSending = false;
let followsTap = false; // the last message was tapped, not typed
let changes = 0; // counts what the patient does, since that overtakes any reading under way

function setConversation(id) {
  conversation = id;
  history.replaceState(null, "", `#${id ?? NEW}`);
  remember();
}

/** The latest exchanges, and any that told of a danger. */
const essentials = () => shown.filter(({ turn }, n) => n >= shown.length - LATEST || isDanger(turn)).slice(-MOST_EARLIER);
const remember = () => keep({ conversation, pending, shown: essentials() });
const lastSeen = () => shown.filter(({ saved }) => saved).at(-1)?.number ?? 0;
const isRecent = (moment) => Date.now() - new Date(moment) < RESUME_WITHIN;
const latestOf = (conversations) => conversations.find(({ updated }) => isRecent(updated));

function showParts() {
  const isEmpty = !exchanges.childElementCount;
  byId("welcome").hidden = !isEmpty;
  byId("restart").hidden = exchanges.hidden = isEmpty;
}

function show(transcript) {
  shown = transcript;
  fill(exchanges, transcript.map((exchange) => exchangeView(exchange.turn.text, reply(exchange), exchange)));
  offer(transcript.at(-1));
  showParts();
  (exchanges.lastElementChild ?? byId("welcome")).scrollIntoView({ block: transcript.length ? "start" : "end" });
}

async function open(id) {
  const transcript = id ? await get(`/api/conversations/${id}`) : [];
  if (isSending) return;
  changes += 1;
  pending = null;
  show(transcript);
  setConversation(id);
}

/** Put back what the tab held, before the network has been asked for anything. */
function restore() {
  const [wanted, before] = [location.hash.match(FRAGMENT)?.[1], kept()];
  const isResumed = wanted ? wanted === before?.conversation : before?.pending || isRecent(before?.shown.at(-1)?.at);
  if (wanted) conversation = wanted === NEW ? null : wanted;
  if (!isResumed) return;
  ({ conversation, pending } = before);
  show(before.shown);
  if (pending) write(pending.text);
}

/** Show the conversation as the server has it, with any replies that were never saved. */
async function catchUp() {
  const before = changes;
  const known = await get("/api/conversations");
  byId("show-history").hidden = !known.length;
  showUnread(known.flatMap(({ id, unread: numbers }) => numbers.map((number) => ({ conversation: id, number }))));
  const isSettled = conversation === null || pending || shown.some(({ saved }) => !saved);
  const found = known.find(({ id }) => id === conversation) ?? (!isSettled && latestOf(known));
  const stored = found ? await get(`/api/conversations/${found.id}`) : [];
  if (before !== changes) return;
  const isStored = ({ id }) => stored.some((exchange) => exchange.id === id);
  if (pending && isStored(pending)) settle();
  const all = [...stored, ...shown.filter((exchange) => !exchange.saved && !isStored(exchange))]
    .sort((a, b) => new Date(a.at) - new Date(b.at));
  const isNews = all.length > 0 && all.at(-1).id !== shown.at(-1)?.id && before > 0;
  if (!all.length || JSON.stringify(all) !== JSON.stringify(shown)) show(all);
  setConversation(found ? found.id : isSettled ? conversation ?? null : null);
  if (isNews) present(shown.at(-1), exchanges.lastChild.querySelector(".reply"));
}

/** Resolves to whether it could. */
const tryCatchingUp = () => catchUp().then(() => true, (error) => {
  if (error.name !== "ApiError") throw error;
  return false;
});

/** The pending message has its reply. */
function settle() {
  if (box.value === pending.text) write("");
  if (byId("page-notice").textContent.startsWith(UNSENT)) notify(byId("page-notice"));
  pending = null;
}

async function resume() {
  const isRead = await tryCatchingUp();
  showParts();
  if (isSending) return;
  const lines = [pending && UNSENT, !isRead && conversation !== null && UNREAD];
  notify(byId("page-notice"), lines.filter(Boolean).join("\n"), "warning");
}

const exchangeView = (text, answer, exchange) => el("article", { class: "exchange stack", "data-number": exchange?.number },
  el("p", { class: "said" }, el("span", { class: "unseen" }, "您说："), text), answer, exchange?.question && left(exchange));

const viewOf = ({ number }) => exchanges.querySelector(`[data-number="${number}"]`);

function reply(exchange) {
  const { turn, saved, helped } = exchange;
  const place = el("div");
  function offerPerson(isUnhelpful) {
    const isOffered = saved && !isDanger(turn) && (turn.referral || isUnhelpful);
    fill(place, isOffered ? handover(() => attempt(() => leave(meant(exchange))), !turn.referral) : null);
  }
  const card = replyCard(turn, { saved, action: saved && feedback(exchange, offerPerson) });
  card.querySelector(".reply-body").after(place);
  offerPerson(helped === false);
  return withNoted(card, exchange);
}

/** 转人工 is not itself the question. */
const meant = ({ number }) => shown.filter((one) => one.saved && one.number <= number && one.turn.referral !== "earlier").at(-1);

/** New words are first sent as a message, so that a danger in them is answered at once. */
async function leave(proposed) {
  const known = proposed?.question ? null : proposed;
  const text = await askWords(known?.turn.text);
  if (!text) return;
  const exchange = text === known?.turn.text ? known : await send(text, true);
  if (!exchange && !box.value) write(text);
  if (!exchange?.saved) return notify(byId("page-notice"), `${byId("page-notice").textContent}\n${NOT_LEFT}`.trim());
  const view = showQuestion(exchange, await api("PUT", questionUrl(exchange)));
  if (!isDanger(exchange.turn)) bringUp(view);
}

function showQuestion(exchange, question) {
  for (const one of [exchange, ...shown.filter(({ id }) => id === exchange.id)]) one.question = question;
  remember();
  viewOf(exchange)?.querySelector(".question")?.remove();
  return question && viewOf(exchange)?.appendChild(left(exchange));
}

function bringUp(view) {
  if (!view) return;
  focusOn(view);
  view.scrollIntoView({ block: "start" });
}

const left = (exchange) => questionView(exchange, {
  onLeave: leave,
  async onWithdraw() {
    await api("DELETE", questionUrl(exchange));
    showQuestion(exchange, null);
    announce("留言已撤回");
  },
  onRead: ({ question }) => question.replies.at(-1).is_read
    && showUnread(unread.filter((place) => questionUrl(place) !== questionUrl(exchange))),
});

function showUnread(places) {
  unread = places;
  byId("unread").hidden = !unread.length;
  if (document.body.dataset.role === "patient") fill(document.querySelector(".masthead .count"), unread.length || "");
}

/** Its turn may be too far back to have come with the conversation. */
async function goToUnread(place) {
  await open(place.conversation);
  if (place.conversation !== conversation) return;
  if (!viewOf(place)) show([(await get(`/api/conversations/${conversation}?before=${place.number + 1}`)).at(-1), ...shown]);
  bringUp(viewOf(place).querySelector(".question"));
}

function feedback({ conversation: id, number, helped }, onChange) {
  const label = () => (helped === false ? "已反馈，点此撤回" : "没帮到我");
  const control = button({ class: "quiet muted", onclick: () => attempt(toggle) }, label());
  async function toggle() {
    const next = helped === false ? null : false;
    await api("PUT", `/api/conversations/${id}/turns/${number}/feedback`, { helped: next });
    helped = next;
    control.textContent = label();
    onChange(helped === false);
    announce(helped === false ? "已记下这条回答没帮到您" : "已撤回");
  }
  return control;
}

/** Answers to kgbot's question; or else, if all is calm, what the patient might ask next. */
async function offer(exchange) {
  const chip = (text) => {
    const control = button({ class: "chip", disabled: followsTap, onclick: () => send(text, true) }, text);
    if (followsTap) setTimeout(() => { control.disabled = false; }, DOUBLE_TAP);
    return control;
  };
  const chips = (texts, name, label) => el("div", { class: `row ${name}`, role: "group", "aria-label": label }, texts.map(chip));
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

/** Resolves to the exchange, if there was a reply. */
async function send(text, isTapped = false) {
  if (isSending) return;
  [isSending, followsTap] = [true, isTapped];
  if (pending?.text !== text) pending = { text, id: newId() };
  remember();
  if (conversation === undefined) await findConversation();
  changes += 1;
  notify(byId("page-notice"), conversation === undefined ? UNREAD : "", "warning");
  setConversation(conversation ?? newId());
  const waiting = el("p", { class: "hint" }, "正在回答…");
  const view = exchanges.appendChild(exchangeView(text, waiting));
  byId("offers").hidden = true;
  showParts();
  view.scrollIntoView({ block: "end" });
  let isBehind = true;
  let exchange;
  try {
    exchange = await deliver(pending);
    const card = reply(exchange);
    isBehind = exchange.saved && exchange.number !== lastSeen() + 1;
    shown.push(exchange);
    settle();
    waiting.replaceWith(card);
    view.dataset.number = exchange.number;
    offer(exchange);
    present(exchange, card);
  } catch (error) {
    const isRefused = error.status === 409;
    view.remove();
    if (isRefused) pending = null;
    if (!(isRefused && isTapped) && !box.value.includes(text)) write([text, box.value].filter(Boolean).join("\n"));
    notify(byId("page-notice"), isRefused ? error.message : UNSENT + error.message, isRefused ? "warning" : "error");
  } finally {
    isSending = byId("offers").hidden = false;
    remember();
    showParts();
    reveal(view);
  }
  if (isBehind) await tryCatchingUp();
  return exchange;
}

/** If the page has not learnt which conversation is open, it asks once more, but not for long. */
async function findConversation() {
  const latest = get("/api/conversations").then((known) => latestOf(known)?.id ?? null, () => undefined);
  conversation = await Promise.race([latest, new Promise((resolve) => { setTimeout(resolve, LONGEST_DELAY); })]);
}

function present({ turn }, card) {
  announce(spokenReply(turn));
  // A tapped button has gone, and a phone's keyboard must not cover first aid.
  if (document.activeElement !== box || isDanger(turn)) focusOn(card);
}

/** Show as much of the reply as fits, and always its beginning. */
function reveal(view) {
  if (!view.isConnected) return;
  view.scrollIntoView({ block: "start" });
  if (view.firstChild.offsetHeight > innerHeight / 5) view.lastChild.scrollIntoView({ block: "start" });
}

/** For a server without its database. */
const earlier = () => essentials().map(({ turn, at, saved }) => ({ text: turn.text.slice(0, LONGEST_EARLIER), at, saved }));

/** However much was pasted, the request must not be refused for its size. */
function withinSize(text) {
  const [characters, half] = [[...text], LONGEST_MESSAGE / 2];
  return characters.length > LONGEST_MESSAGE ? [...characters.slice(0, half), "…", ...characters.slice(-half)].join("") : text;
}

/** A login that has lapsed, or a conversation that has gone, must not cost the patient the answer. */
async function deliver({ id, text }) {
  const post = () => api("POST", "/api/messages", { id, text: withinSize(text), conversation, after: lastSeen(), earlier: earlier() });
  try {
    return await post();
  } catch (error) {
    if (error.status !== 403 && error.status !== 404) throw error;
    const me = await get("/api/me");
    const hasChanged = (me.name ?? "") !== document.body.dataset.account;
    adoptSession(me);
    if (error.status === 404 || hasChanged) {
      setConversation(newId());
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
  const visit = (id, number) => (number ? goToUnread({ conversation: id, number }) : open(id)).then(() => historyDialog.close());
  const item = ({ id, opening, updated, unread: [number] }) => el("li", {},
    button({ class: "entry", onclick: inDialog(() => visit(id, number)) },
      el("span", {}, opening),
      el("span", { class: "hint" }, localMoment(updated), " ", number && el("span", { class: "badge new" }, "有新回复"))),
    button({ class: "quiet", "aria-label": `删除对话：${opening}`, onclick: inDialog(() => erase(id)) }, "删除"));
  const known = await get("/api/conversations");
  fill(historyDialog.querySelector("ul"), known.length ? known.map(item) : el("li", {}, "没有以前的对话。"));
  if (!historyDialog.open) historyDialog.showModal();
  historyDialog.querySelector("button").focus();
}

async function erase(id) {
  if (!(await confirmed("删除这段对话？已经记进档案和日记的内容会保留。", "删除"))) return;
  await api("DELETE", `/api/conversations/${id}`);
  showUnread(unread.filter((place) => place.conversation !== id));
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
  byId("composer").querySelector(".primary").click();
});
for (const example of document.querySelectorAll("#welcome button")) {
  example.addEventListener("click", () => send(example.value, true));
}
byId("restart").addEventListener("click", async () => {
  await open(null);
  byId("show-history").hidden = false;
  focusOn(byId("welcome"));
});
byId("show-history").addEventListener("click", () => attempt(listHistory));
byId("unread").addEventListener("click", () => attempt(() => goToUnread(unread[0])));
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && !isSending && shown.some(({ question }) => question)) tryCatchingUp();
});
addEventListener("online", () => isSending || resume());
restore();
resume();
