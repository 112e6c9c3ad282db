// The diary page: a form for one reading, the period's trend, and every entry.

import { ApiError, api, get, recordUrl } from "./api.js";
import { announce, attempt, button, byId, confirmed, el, fill, focusOn, notify, onSubmit } from "./dom.js";
import { day, taken } from "./format.js";
import { offerImport } from "./import.js";
import { Period } from "./period.js";
import { isReadOnly, ownerName } from "./record.js";
import { isDanger, replyCard } from "./reply.js";
import { byMeal, chart, figures, lows, targetNote } from "./trend.js";

const LEVELS = { low: ["low", "低血糖"], below: ["low", "偏低"], in: ["good", "达标"], above: ["high", "偏高"] };
const MOST_LOWS = 8;
const MORE = 30;

const form = byId("entry");
const list = byId("entries");
const period = new Period(show);

async function show(summary, diary) {
  const hasReadings = summary.overall.count > 0;
  fill(byId("overview"), hasReadings
    ? [figures(summary), chart(summary), byMeal(summary), targetNote(summary)] : await nothingHere());
  byId("lows").hidden = !summary.low_count;
  fill(byId("lows"), el("h2", {}, "低血糖"), lows(summary, MOST_LOWS));
  byId("log").hidden = !hasReadings;
  fill(list);
  append(diary);
  if (isReadOnly) return;
  byId("to-summary").hash = new URLSearchParams(period.query);
  const { meal } = form.elements;
  if (meal.length === 1) meal.append(...diary.meals.map((name) => new Option(name)));
}

/** An empty period points to the latest reading, if there is one. */
async function nothingHere() {
  const [latest] = (await get(recordUrl("/diary", { person: period.query.person, limit: 1 }))).entries;
  const showLatest = () => attempt(() => period.load({ end: latest.time.slice(0, 10) }));
  return el("div", { class: "empty stack" },
    el("p", { class: "muted" }, latest ? "这段时间没有血糖记录。" : "还没有血糖记录。",
      !latest && !isReadOnly && "可以在上面记一次，在“问一问”里告诉我，或在下面导入表格。"),
    latest && button({ onclick: showLatest }, `看最近一次（${day(latest.time)}）`));
}

function append({ entries, total }) {
  list.append(...entries.map(entryRow));
  byId("more").hidden = list.childElementCount >= total;
}

const when = (entry) => [taken(entry), entry.meal].filter(Boolean).join(" · ");

function entryRow(entry) {
  const [tone, verdict] = LEVELS[entry.level];
  const name = `${taken(entry)} 的血糖 ${entry.text}`;
  return el("li", {},
    el("div", {},
      el("p", {}, el("b", { class: "reading" }, entry.text), " ", el("span", { class: `badge ${tone}` }, verdict)),
      el("p", { class: "hint" }, when(entry))),
    !isReadOnly && button({ class: "quiet", "aria-label": `删除 ${name}`, onclick: () => attempt(() => remove(entry, name)) }, "删除"));
}

async function remove(entry, name) {
  if (!(await confirmed(`删除 ${name}？`, "删除"))) return;
  await api("DELETE", recordUrl(`/diary/${entry.id}`));
  await period.load();
  focusOn(byId(byId("log").hidden ? "trend" : "log"));
  announce("已删除");
}

async function record({ value, unit, meal, time }, notice) {
  const reading = { value: value.trim(), unit, meal, time: time || null, person: period.person };
  const { entry, added, saved, advice } = await api("POST", recordUrl("/diary"), reading)
    .catch((error) => adviseGuest(reading, error));
  if (saved) {
    form.reset();
    form.elements.unit.value = unit;
    byId("unusual").open = false;
    notify(notice, `${added ? "已记下" : "已经记过"} ${entry.text}（${when(entry)}）`, "");
  } else {
    notify(notice, "这次的血糖可能没有保存，请稍后再看。");
  }
  showAdvice(advice, saved);
  if (saved) await period.load(time ? {} : { end: null }).catch((error) => notify(notice, error.message));
}

/** A lapsed login keeps a reading out of the diary, but must not keep back its first aid. */
async function adviseGuest({ value, unit, meal, time }, error) {
  if (error.status !== 401) throw error;
  if (!time) {
    const { turn, saved } = await api("POST", "/api/messages", { text: `刚测${meal}血糖 ${value} ${unit}` });
    showAdvice(isDanger(turn) && turn, saved);
  }
  throw new ApiError("登录已经过期，这次的血糖没有保存。请刷新页面，重新登录。");
}

function showAdvice(turn, saved) {
  const place = byId("advice");
  place.hidden = !turn;
  if (!turn) return;
  fill(place, replyCard(turn, { saved }));
  focusOn(place);
  place.scrollIntoView({ block: isDanger(turn) ? "start" : "nearest" });
}

byId("more").addEventListener("click", () => attempt(async () => {
  const shown = list.childElementCount;
  append(await period.entries(shown, MORE));
  focusOn(list.children[shown] ?? list);
}));
if (!isReadOnly) {
  onSubmit(form, record);
  for (const bound of byId("bounds").children) {
    bound.addEventListener("click", () => { form.elements.value.value = bound.value; });
  }
  form.elements.unit.addEventListener("change", ({ target }) => fill(byId("unit"), target.value));
  offerImport(period);
}
attempt(() => Promise.all([ownerName(), period.load()]));
