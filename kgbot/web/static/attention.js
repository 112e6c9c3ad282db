// The clinic's list of who needs attention.

import { api, get } from "./api.js";
import { announce, attempt, button, byId, dialogForm, el, fill, focusOn } from "./dom.js";
import { moment } from "./format.js";
import { standing } from "./standing.js";

const PAGE = 50; // patients, as the API gives them
const MOST_SHOWN = 4; // reasons, before the rest are folded away
const VIEWS = { waiting: "待处理", handled: "已处理" };
const EMPTY = { waiting: "现在没有需要关注的患者。", handled: "还没有处理过的。" };

const shown = { view: "waiting", page: 1 };
const note = byId("handling").querySelector("textarea");
let chosen;

function reason(patient, { title, why, urgency, priority, person, page, is_new }) {
  const isOwn = person === "我";
  const query = new URLSearchParams(isOwn ? { patient } : { patient, person });
  return el("p", { class: is_new ? "reason" : "reason muted" },
    el("span", { class: `badge ${is_new ? urgency : ""}` }, is_new ? priority : "处理过"),
    !isOwn && el("span", { class: "badge" }, `家人：${person}`),
    el("a", { href: `/${page}?${query}` }, el("b", {}, title)), " ", why);
}

const handling = ({ at, clinician, note }) =>
  el("p", { class: "handling" }, el("span", { class: "hint" }, `${moment(at)} ${clinician}：`), note);

const folded = (nodes, most, what) => [nodes.slice(0, most), nodes.length > most &&
  el("details", {}, el("summary", {}, `还有 ${nodes.length - most} 条${what}`), el("div", { class: "stack" }, nodes.slice(most)))];

function row(listed) {
  const { patient, name, clinic_name, reasons, handlings } = listed;
  const isWaiting = reasons[0]?.is_new;
  return el("li", { class: `card stack listed ${isWaiting ? reasons[0].urgency : ""}` },
    el("div", { class: "row spread" },
      el("h2", {}, el("a", { href: `/profile?patient=${patient}` }, name)),
      el("span", { class: "hint" }, standing(clinic_name))),
    folded(reasons.map((one) => reason(patient, one)), MOST_SHOWN, "原因"),
    folded(handlings.map(handling), 1, "处理记录"),
    button({ onclick: () => handle(listed) }, isWaiting ? "标为已处理" : "再记一条"));
}

async function show(change = {}) {
  const { view, page } = Object.assign(shown, change);
  const { counts, patients } = await get(`/api/attention?${new URLSearchParams(shown)}`);
  if (view !== shown.view || page !== shown.page) return; // another was asked for meanwhile
  const pages = Math.max(1, Math.ceil(counts[view] / PAGE));
  if (page > pages) return show({ page: pages });
  const goTo = (place) => () => attempt(async () => {
    await show(place);
    scrollTo(0, 0);
    focusOn(byId("listed"));
  });
  fill(byId("views"), Object.entries(VIEWS).map(([key, label]) =>
    button({ "aria-pressed": String(key === view), onclick: goTo({ view: key, page: 1 }) }, `${label} ${counts[key]}`)));
  fill(byId("listed"), patients.length ? patients.map(row) : el("li", { class: "card muted" }, EMPTY[view]));
  fill(byId("pager"), pages > 1 && [
    button({ disabled: page === 1, onclick: goTo({ page: page - 1 }) }, "上一页"),
    `第 ${page} 页，共 ${pages} 页`,
    button({ disabled: page === pages, onclick: goTo({ page: page + 1 }) }, "下一页")]);
  byId("export").search = new URLSearchParams({ view });
}

const askForNote = dialogForm(byId("handling"), async (fields) => {
  try {
    await api("POST", `/api/attention/${chosen.patient}/handlings`, { ...fields, seen: chosen.seen });
  } catch (error) {
    if (error.status === 409) await show();
    throw error;
  }
  return true;
});

/** A note that was not saved is kept for the same patient's next try. */
async function handle(listed) {
  if (chosen?.patient !== listed.patient) note.value = "";
  chosen = listed;
  fill(byId("handling-title"), listed.name);
  if (!await askForNote(note)) return;
  note.value = "";
  await attempt(show);
  announce(`已记下对${listed.name}的处理`);
  focusOn(byId("listed"));
}

attempt(show);
