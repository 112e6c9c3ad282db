// A sensor's standard report (AGP): time in five ranges, its figures, the usual day, and each day.

import { drawDay, drawProfile } from "./agp-charts.js";
import { el, fill, svg, table } from "./dom.js";
import { clock, day, decimal, range, shortDay } from "./format.js";
import { bar, figure, keepDrawn, key, swatch, targetNote } from "./trend.js";

const PERCENTILES = [5, 25, 50, 75, 95];

/** A rare low is never rounded away. */
const share = (value) => (value > 0 && value < 0.1 ? "<0.1%" : `${decimal(value)}%`);

const verdict = (isMet) => el("span", { class: `badge ${isMet ? "good" : "warning"}` }, isMet ? "达标" : "未达标");

function timeInRanges({ ranges, targets, met }) {
  const goal = (name, sign, together) => [
    together !== undefined && el("span", { class: "together" }, `合计 ${share(together)}`),
    `${sign}${targets[name]}% `, verdict(met[name]),
  ];
  const between = (low, high) => range({ low, high });
  const rows = [
    ["very-high", "很高", `>${decimal(targets.very_high)}`, ranges.very_high, goal("time_very_high", "<")],
    ["high", "偏高", between(targets.high + 0.1, targets.very_high), ranges.high, goal("time_above", "<", ranges.high + ranges.very_high)],
    ["good", "范围内", range(targets), ranges.within, goal("time_within", ">")],
    ["low", "偏低", between(targets.very_low, targets.low - 0.1), ranges.low, goal("time_below", "<", ranges.low + ranges.very_low)],
    ["very-low", "很低", `<${decimal(targets.very_low)}`, ranges.very_low, goal("time_very_low", "<")],
  ];
  return el("div", { class: "stack tight" },
    el("div", { class: "ranges" },
      bar(rows.map(([tone, , , value]) => [tone, value])),
      table("各范围的时间", ["范围", "时间", "目标"], rows.map(([tone, name, limits, value, wanted]) =>
        [el("span", { class: `share ${tone}` }, el("b", {}, name), " ", limits), el("b", {}, share(value)), wanted]))),
    el("p", { class: "hint" }, "“合计”包括很高或很低。1% 约是每天 15 分钟。"));
}

const sensorFigures = ({ days, wear, mean, gmi, cv, met, targets, unit }, { low_count }) => el("dl", { class: "figures" },
  figure("有数据", `${days} 天`, `建议 ${targets.days} 天`),
  figure("使用时间", share(wear), `建议 ≥${targets.wear}%`),
  figure("平均", decimal(mean), unit),
  figure("GMI", `${decimal(gmi)}%`, "估算的糖化"),
  figure("变异系数", share(cv), [`≤${targets.cv}% `, verdict(met.cv)]),
  figure("低血糖", `${low_count} 次`, "时间见“摘要”"));

function profile(report) {
  const canvas = el("div");
  keepDrawn(canvas, (width = canvas.clientWidth) => width && fill(canvas, drawProfile(report, width)));
  const rows = report.bands.map((band) => [clock(band.minute), ...PERCENTILES.map((p) => decimal(band[`p${p}`]))]);
  return el("figure", { class: "chart stack tight" },
    el("h3", {}, "全天图谱 ", el("span", { class: "hint" }, `把各天叠成一天，${report.unit}`)),
    canvas,
    el("ul", { class: "legend row" },
      key(svg("path", { class: "trace", d: "M-7 0H7" }), "中位数"), key(swatch("inner-band"), "25%～75%"),
      key(swatch("outer-band"), "5%～95%"), key(swatch("target-band limit"), `目标 ${range(report.targets)}`)),
    el("details", {}, el("summary", {}, "用表格看这张图"),
      el("div", { class: "scroll", tabindex: 0 }, table("图上的数值", ["时间", ...PERCENTILES.map((p) => `${p}%`)], rows))));
}

function eachDay({ strips, targets, start }) {
  const top = Math.max(targets.very_high, ...strips.map(({ values }) => Math.max(...values))) + 1;
  const described = ({ day: date, values }) => day(date)
    + (values.length ? `最低 ${decimal(Math.min(...values))}，最高 ${decimal(Math.max(...values))}` : "没有数据");
  return el("section", { class: "stack tight" },
    el("h3", {}, "每天的曲线 ", el("span", { class: "hint" }, strips[0].day !== start && `最后 ${strips.length} 天，`, "每格从 0 点到 24 点")),
    el("ul", { class: "strips" }, strips.map((strip) =>
      el("li", {}, shortDay(strip.day), drawDay(strip, targets, top, described(strip))))));
}

export const sensorReport = (report, summary) => [
  !report.enough && el("p", { class: "notice warning" },
    `数据不够，只能作参考：一般要戴 ${report.targets.days} 天，其中 ${report.targets.wear}% 以上的时间有数据。`),
  el("div", { class: "columns agp" }, timeInRanges(report), sensorFigures(report, summary)),
  profile(report),
  eachDay(report),
  targetNote(report),
];
