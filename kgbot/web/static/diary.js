// The diary page: a form for one reading, the period's trend, and every entry.

import { ApiError, api, get, recordUrl } from "./api.js";
import { attempt, button, byId, confirmed, el, fill, focusOn, notify, onSubmit } from "./dom.js";
import { editEntry, entryName, when } from "./entry-editor.js";
import { day } from "./format.js";
import { offerImport } from "./import.js";
import { Period } from "./period.js";
import { SELF, isReadOnly, ownerName, personLabel } from "./record.js";
import { isDanger, replyCard } from "./reply.js";
import { byMeal, chart, figures, lows, targetNote } from "./trend.js";

const LEVELS = { low: ["low", "低血糖"], below: ["low", "偏低"], in: ["good", "达标"], above: ["high", "偏高"] };
const MOST_LOWS = 8;
const [MORE, MOST_AT_ONCE] = [30, 1000];

const form = byId("entry");
const list = byId("entries");
const period = new Period(show, { showPerson });

async function show(summary, diary) {
  const hasReadings = summary.overall.count > 0;
  fill(byId("overview"), hasReadings
    ? [figures(summary), chart(summary), byMeal(summary), targetNote(summary)] : await nothingHere());
  byId("lows").hidden = !summary.low_count;
  fill(byId("lows"), el("h2", {}, "低血糖"), lows(summary, MOST_LOWS));
  byId("log").hidden = !hasReadings;
  fill(list);
  append(diary);
  byId("export-all").hidden = diary.people.length < 2;
  if (isReadOnly) return;
  byId("to-summary").search = new URLSearchParams(period.query);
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

const described = (entry) => `${entryName(entry)}（${when(entry)}）`;

function entryRow(entry) {
  const [tone, verdict] = LEVELS[entry.level];
  const action = (verb, run) =>
    button({ class: "quiet", "aria-label": `${verb} ${described(entry)}`, onclick: () => attempt(() => run(entry)) }, verb);
  return el("li", {},
    el("div", {},
      el("p", {}, el("b", { class: "reading" }, entry.text), " ", el("span", { class: `badge ${tone}` }, verdict)),
      el("p", { class: "hint" }, when(entry))),
    !isReadOnly && [action("修改", correct), action("删除", remove)]);
}

async function remove(entry) {
  if (!(await confirmed(`删除${described(entry)}？`, "删除"))) return;
  await api("DELETE", recordUrl(`/diary/${entry.id}`));
  await changed(`已删除${described(entry)}`);
}

async function correct(old) {
  const result = await editEntry(old);
  if (!result) return;
  const { entry, saved, advice } = result;
  const danger = advice && isDanger(advice) && advice;
  showAdvice(danger, saved);
  if (!saved) throw new ApiError("这次修改可能没有保存，请稍后再看。");
  await changed(`已改为${described(entry)}`);
  showAdvice(danger, saved); // back into view
}

/** Show the diary afresh, as far down as it was read. */
async function changed(news) {
  const shown = list.childElementCount;
  await period.load();
  const missing = Math.min(shown - list.childElementCount, MOST_AT_ONCE);
  if (missing > 0) append(await period.entries(list.childElementCount, missing));
  notify(byId("log-notice"), news, "done");
  focusOn(byId(byId("log").hidden ? "trend" : "log"));
}

/** Whatever writes to the diary, or takes from it, says whose it is. */
function showPerson() {
  for (const place of document.querySelectorAll(".whose")) fill(place, personLabel(period.person));
  for (const link of document.querySelectorAll("a[data-format]")) {
    link.href = recordUrl("/record/export", { format: link.dataset.format, person: period.person });
  }
  if (isReadOnly) return;
  for (const notice of [form.querySelector(".notice"), byId("log-notice")]) notify(notice);
  byId("again").hidden = true;
}

const submit = ({ value, unit, meal, time }) =>
  record({ value: value.trim(), unit, meal, time: time || null, person: period.person });

/** `again`: it was measured again, and is not the reading that was told in the chat. */
async function record(reading, again = false) {
  const { unit, time } = reading;
  const notice = form.querySelector(".notice");
  const { entry, added, saved, advice } = await api("POST", recordUrl("/diary", { again }), reading)
    .catch((error) => adviseGuest(reading, error));
  const wasTold = saved && !added && entry.origin === "chat";
  byId("again").hidden = !wasTold;
  byId("again").onclick = () => attempt(() => record(reading, true), notice);
  if (saved) {
    form.reset();
    form.elements.unit.value = unit;
    byId("unusual").open = false;
    notify(notice, `${added ? "已记下" : wasTold ? "在对话里已经记过" : "已经记过"}${described(entry)}`, "");
  } else {
    notify(notice, "这次的血糖可能没有保存，请稍后再看。");
  }
  showAdvice(wasTold && !(advice && isDanger(advice)) ? null : advice, saved); // the chat has answered it
  if (saved) await period.load(time ? {} : { end: null }).catch((error) => notify(notice, error.message));
}

/** A lapsed login keeps a reading out of the diary, but must not keep back its first aid. */
async function adviseGuest({ value, unit, meal, time, person }, error) {
  if (error.status !== 401) throw error;
  if (!time) {
    const { turn, saved } = await api("POST", "/api/messages", { text: `${person === SELF ? "" : person}刚测${meal}血糖 ${value} ${unit}` });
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
  onSubmit(form, submit);
  for (const bound of byId("bounds").children) {
    bound.addEventListener("click", () => { form.elements.value.value = bound.value; });
  }
  form.elements.unit.addEventListener("change", ({ target }) => fill(byId("unit"), target.value));
  offerImport(period);
}
attempt(() => Promise.all([ownerName(), period.load()]));
