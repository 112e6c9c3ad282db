// The summary for a visit: one person's profile and one period of their diary, on one page.

import { get, recordUrl } from "./api.js";
import { attempt, byId, el, fill } from "./dom.js";
import { day, decimal } from "./format.js";
import { Period } from "./period.js";
import { SELF, grouped, ownerName } from "./record.js";
import { byMeal, chart, figures, lows, targetNote } from "./trend.js";

const MOST_LOWS = 8;

const section = (title, ...body) => el("section", { class: "stack tight" }, el("h3", {}, title), body);

function itemText(item) {
  const note = item.stopped ? "已停用" : (item.text || !item.current) && day(item.time, true);
  return [item.name, item.text && ` ${item.text}`, note && `（${note}）`].filter(Boolean).join("");
}

function background(profile, person) {
  const groups = grouped(profile, person);
  return groups.length
    ? el("dl", { class: "pairs" }, groups.map(([group, items]) =>
      [el("dt", {}, group), el("dd", {}, items.map(itemText).join("、"))]))
    : el("p", { class: "muted" }, "档案里还没有记录。");
}

function readings(summary) {
  const { count, days, min, max } = summary.overall;
  if (!count) return section("血糖", el("p", { class: "muted" }, "这段时间没有血糖记录。"));
  const extreme = (value) => summary.chart.points.find((point) => point.mean === value)?.label || decimal(value);
  const meals = byMeal(summary);
  return [
    section("血糖", el("p", {}, `${days} 天有记录，最低 ${extreme(min)}，最高 ${extreme(max)} ${summary.unit}。`),
      figures(summary), chart(summary)),
    el("div", { class: "columns" },
      meals && section("各时段", meals),
      section("低血糖", summary.low_count ? lows(summary, MOST_LOWS) : el("p", {}, "没有记录到低血糖。"))),
    targetNote(summary),
  ];
}

function show(name, profile, summary) {
  const { person, start, end } = summary;
  fill(byId("sheet"),
    el("header", {},
      el("h2", {}, person === SELF ? name : `${name}的家人（${person}）`, " · 就诊摘要"),
      el("p", { class: "hint" }, `${day(start, true)}～${day(end, true)}。内容由患者自己记录，未经核实。`)),
    section("档案", background(profile, person)),
    readings(summary));
}

byId("print").addEventListener("click", () => print());
attempt(async () => {
  const [name, profile] = await Promise.all([ownerName(), get(recordUrl("/profile"))]);
  await new Period((summary) => show(name, profile, summary)).load();
});
