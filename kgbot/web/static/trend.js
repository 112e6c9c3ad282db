// A period's figures, chart, targets and lows, as the diary and the printed summary show them.

import { drawChart, marker, pointText } from "./chart.js";
import { el, fill, svg, table } from "./dom.js";
import { day, decimal, moment, percent, range, taken } from "./format.js";

const PRINT_WIDTH = 900;
const UNSTATED = "没写时段";

export const key = (shape, ...words) =>
  el("li", {}, svg("svg", { viewBox: "-8 -8 16 16", "aria-hidden": "true" }, shape), words);
export const swatch = (name) => svg("rect", { class: name, x: -8, y: -6, width: 16, height: 12 });

export const figure = (name, value, note) =>
  el("div", {}, el("dt", {}, name), el("dd", {}, value, el("small", {}, note)));

/** Each share is [tone, size]. */
export const bar = (shares) => el("div", { class: "shares", "aria-hidden": "true" }, shares.map(([tone, size]) => {
  const part = el("span", { class: tone });
  part.style.flex = `${size} 0 0`;
  return size > 0 && part;
}));

/** Have `draw(width)` called when the canvas changes its width, and for paper. */
export function keepDrawn(canvas, draw) {
  const observer = new ResizeObserver(() => (canvas.isConnected ? draw() : observer.disconnect()));
  observer.observe(canvas);
  window.onbeforeprint = () => draw(PRINT_WIDTH);
  window.onafterprint = () => draw();
}

export function figures({ overall, targets, low_count, unit }) {
  const shares = [
    ["low", overall.below, `低于 ${decimal(targets.low)}`],
    ["good", overall.within, "范围内"],
    ["high", overall.above, `高于 ${decimal(targets.high)}`],
  ];
  return el("div", { class: "stack tight" },
    el("dl", { class: "figures" },
      figure("在范围内", percent(overall.within), range(targets)),
      figure("平均", decimal(overall.mean), unit),
      figure("低血糖", `${low_count} 次`, `共测 ${overall.count} 次`)),
    bar(shares),
    el("ul", { class: "row spread hint" }, shares.map(([tone, share, name]) =>
      el("li", { class: `share ${tone}` }, el("b", {}, percent(share)), " ", name))));
}

/** One meal's readings can be seen alone. */
export function chart(summary) {
  const { start, end, targets, unit, chart: { points, step_minutes: stepMinutes } } = summary;
  const targetFor = (meal) => summary.by_meal.find((row) => row.meal === meal) ?? targets;
  const toneOf = ({ meal, min, max }) =>
    (min < targetFor(meal).low ? "low" : max > targetFor(meal).high ? "high" : "good");
  const meals = stepMinutes ? [] : summary.by_meal.map((row) => row.meal).filter(Boolean);
  const choice = el("select", { onchange: () => draw() },
    new Option("全部时段", ""), meals.map((meal) => new Option(meal)));
  const [canvas, legend] = [el("div"), el("ul", { class: "legend row" })];

  function draw(width = canvas.clientWidth) {
    const meal = choice.value;
    const band = meal ? targetFor(meal) : targets;
    const shown = points.filter((point) => !meal || point.meal === meal);
    const description = `${day(start)}到${day(end)}的${meal}血糖图，目标 ${range(band)} ${unit}。数值见下面的表格。`;
    if (width) fill(canvas, drawChart({ start, end, points: shown, stepMinutes, band, toneOf, description }, width));
    fill(legend, key(swatch("target-band limit"), `${meal || "全天"}目标 ${range(band)}`),
      stepMinutes ? stretchKeys(stepMinutes) : readingKeys(!meal && meals.length > 0));
  }

  keepDrawn(canvas, draw);
  return el("figure", { class: "chart stack tight" },
    meals.length > 0 && el("label", { class: "inline screen-only" }, "图上显示", choice),
    canvas, legend, chartTable(summary));
}

const readingKeys = (byMeal) => [
  key(marker("good", 0, 0, 6), "达标"), key(marker("high", 0, 0, 6), "偏高"), key(marker("low", 0, 0, 6), "偏低"),
  byMeal && el("li", { class: "muted" }, "每个点按它那个时段的目标判断"),
];

function stretchKeys(minutes) {
  const [count, name] = minutes % 1440 === 0 ? [minutes / 1440, "天"]
    : minutes % 60 === 0 ? [minutes / 60, "小时"] : [minutes, "分钟"];
  return [
    key(svg("path", { class: "trace", d: "M-7 0H7" }), `每${count > 1 ? ` ${count} ` : ""}${name}的平均`),
    key(swatch("range"), "最低到最高"), key(marker("low", 0, 0, 6), "低于目标"),
  ];
}

function chartTable({ chart: { points, step_minutes: stepMinutes } }) {
  const when = stepMinutes % 1440 === 0 ? day : moment;
  const body = stepMinutes
    ? table("图上的数值", ["时间", "平均", "最低", "最高"], points.map((p) => [when(p.time), ...[p.mean, p.min, p.max].map(decimal)]))
    : table("图上的数值", ["时间", "时段", "血糖"], points.map((p) => [taken(p), p.meal, pointText(p)]));
  return el("details", {}, el("summary", {}, "用表格看这张图"), el("div", { class: "scroll", tabindex: 0 }, body));
}

/** Nothing, if no reading says which meal it belongs to. */
export function byMeal({ by_meal: rows }) {
  return rows.some((row) => row.meal) && el("div", { class: "scroll by-meal" },
    table("各时段的血糖", ["时段", "目标", "次数", "平均", "达标"], rows.map((row) =>
      [row.meal || UNSTATED, range(row), row.count, decimal(row.mean), percent(row.within)])));
}

export const targetNote = ({ targets }) => el("p", { class: "hint" },
  targets.set_by ? `目标由${targets.set_by}设定，没有另定的按档案里的情况（${targets.group}）选。`
    : `目标是按档案里的情况（${targets.group}）选的，医生另有要求的，以医生说的为准。`,
  targets.source && el("span", { class: "screen-only" }, `出处：${targets.source}`));

export function lows({ lows: episodes, low_count: count }, most) {
  const minutes = ({ start, end }) => Math.round((new Date(end) - new Date(start)) / 60_000);
  const shown = episodes.slice(0, most);
  const lasted = shown.some(minutes);
  return [
    table("低血糖的时间", ["时间", "最低", ...(lasted ? ["持续"] : [])], shown.map((low) =>
      [taken({ time: low.start, timed: low.timed }), el("b", {}, low.text), ...(lasted ? [minutes(low) ? `${minutes(low)} 分钟` : "—"] : [])])),
    count > shown.length && el("p", { class: "hint" }, `共 ${count} 次，这里是最近的 ${shown.length} 次。`),
  ];
}
