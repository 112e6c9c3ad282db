// Finger-pricks by day and meal. Highs and lows differ by an arrow as well as by colour.

import { el, table } from "./dom.js";
import { decimal, range, shortDay } from "./format.js";
import { targetNote } from "./trend.js";

const MARKS = { low: ["low", "⇊"], below: ["below", "↓"], in: ["", ""], above: ["high", "↑"] };

/** Beside a reading stands what its place does not tell, such as the 2小时 of 餐后2小时. */
function prick({ time, timed, meal, text, level }, column, isAlone) {
  const [tone, arrow] = MARKS[level];
  const tag = !column.meal ? meal : meal === column.meal ? "" : meal.replace(/^.*[前后]/, "");
  const note = [tag, timed && !(isAlone && column.meal) && time.slice(11, 16)].filter(Boolean).join(" ");
  return el("span", { class: `prick ${tone}` }, text, arrow, note && [" ", el("small", {}, note)]);
}

export function mealGrid({ columns, days, unit }, summary) {
  const each = (name, text) => [name, ...columns.map((column) => (column.count ? text(column) : ""))];
  const grid = table("每天各时段的指血", ["日期", ...columns.map(({ meal }) => meal || "其他")], [
    each("目标", (column) => column.meal && el("small", {}, range(column))),
    ...days.map(({ day, cells }) =>
      [shortDay(day), ...cells.map((cell, n) => cell.map((one) => prick(one, columns[n], cell.length === 1)))]),
    each("平均", ({ mean }) => el("b", {}, decimal(mean))),
    each("达标", ({ within, count }) => `${within}/${count}`),
  ]);
  return [
    el("div", { class: "scroll meal-grid", tabindex: 0 }, grid),
    el("p", { class: "hint" }, `单位 ${unit}。↑ 高于目标，↓ 低于目标，⇊ 低血糖；每个数按它自己时段的目标判断。`,
      "只写了“餐前”“餐后”的，按测量的钟点归到某一餐。"),
    targetNote(summary),
  ];
}
