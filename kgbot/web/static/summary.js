// The sheets for a visit: one person's profile, and one of three views of a period of their diary.

import { sensorReport } from "./agp.js";
import { get, recordUrl } from "./api.js";
import { attempt, button, byId, el, fill } from "./dom.js";
import { day, decimal } from "./format.js";
import { mealGrid } from "./grid.js";
import { Period } from "./period.js";
import { SELF, grouped, ownerName } from "./record.js";
import { loadTargets, targetsLine } from "./targets.js";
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

function sheet(name, profile, title, { person, start, end }, body) {
  const own = person === SELF && targetsLine(profile.targets);
  return [
    el("header", {},
      el("h2", {}, person === SELF ? name : `${name}的家人（${person}）`, ` · ${title}`),
      el("p", { class: "hint" }, `${day(start, true)}～${day(end, true)}。内容由患者自己记录，未经核实。`)),
    section("档案", background(profile, person), own),
    body,
  ];
}

let chosenView = null;

/** The views that have readings are offered. Until one is chosen, a sensor's report comes first. */
function show(name, profile, summary, agp, grid) {
  const views = [
    agp && { label: "动态血糖", title: "动态血糖报告（AGP）", data: agp, body: () => sensorReport(agp, summary) },
    { label: "摘要", title: "就诊摘要", data: summary, body: () => readings(summary) },
    grid.days.length && { label: "指血记录表", title: "指血记录表", data: grid, body: () => mealGrid(grid, summary) },
  ].filter(Boolean);
  const controls = views.map((view) => button({ onclick: () => { chosenView = view.label; open(view); } }, view.label));

  function open(view) {
    controls.forEach((control, n) => control.setAttribute("aria-pressed", String(views[n] === view)));
    fill(byId("sheet"), sheet(name, profile, view.title, view.data, view.body()));
  }

  fill(byId("views"), controls);
  byId("views").hidden = views.length < 2;
  open(views.find((view) => view.label === chosenView) ?? views[0]);
}

byId("print").addEventListener("click", () => print());
attempt(async () => {
  const [name, profile, targets] = await Promise.all([ownerName(), get(recordUrl("/profile")), loadTargets()]);
  const onLoad = (summary, _, agp, grid) => show(name, { ...profile, targets }, summary, agp, grid);
  await new Period(onLoad, { reportPaths: ["/diary/agp", "/diary/grid"] }).load();
});
