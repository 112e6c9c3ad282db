// The drawings of a sensor's report. Both run from midnight to midnight, and neither crosses a gap.

import { line, runsOf, scale } from "./chart.js";
import { svg } from "./dom.js";
import { clock, decimal } from "./format.js";

const MINUTES = 1440;
const LONGEST_STEP = 45; // minutes
const MARGIN = { left: 40, right: 22, top: 10, bottom: 26 };
const STRIP = { width: 144, height: 84 };

const runs = (points) => runsOf(points, (point) => point.minute, LONGEST_STEP);

const targetBand = ({ low, high }, x, y) =>
  svg("rect", { class: "target-band", x: x(0), width: x(MINUTES) - x(0), y: y(high), height: y(low) - y(high) });

export function drawProfile({ bands, targets }, width) {
  const height = Math.round(Math.max(280, width * 0.34));
  const top = Math.ceil(Math.max(targets.very_high + 2, ...bands.map((band) => band.p95 + 1)));
  const x = scale(0, MINUTES, MARGIN.left, width - MARGIN.right);
  const y = scale(0, top, height - MARGIN.bottom, MARGIN.top);
  const wholeDay = bands[0].minute === 0 ? [...bands, { ...bands[0], minute: MINUTES }] : bands;
  const along = (run, name) => run.map((band) => [x(band.minute), y(band[name])]);
  const area = (name, run, upper, lower) =>
    svg("path", { class: name, d: `${line([...along(run, upper), ...along(run, lower).reverse()])}Z` });
  const level = (value, isLimit, drop = 5) => [
    svg("line", { class: isLimit ? "limit" : "grid-line", x1: x(0), x2: x(MINUTES), y1: y(value), y2: y(value) }),
    svg("text", { class: isLimit && "limit-label", x: MARGIN.left - 6, y: y(value) + drop, "text-anchor": "end" }, decimal(value)),
  ];
  const step = width < 500 ? 360 : 180;
  const hours = Array.from({ length: MINUTES / step + 1 }, (_, n) => n * step);
  return svg("svg", { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": "全天图谱。数值见下面的表格。" },
    targetBand(targets, x, y),
    hours.map((minute) => [
      svg("line", { class: "grid-line", x1: x(minute), x2: x(minute), y1: y(top), y2: y(0) + 5 }),
      svg("text", { x: x(minute), y: height - 4, "text-anchor": "middle" }, clock(minute)),
    ]),
    runs(wholeDay).map((run) => [
      area("outer-band", run, "p95", "p5"), area("inner-band", run, "p75", "p25"),
      svg("path", { class: "trace", d: line(along(run, "p50")) }),
    ]),
    level(0, false, 0), level(targets.very_low, false, 11), level(targets.low, true, 1), level(targets.high, true),
    level(targets.very_high), level(top));
}

/** What lies outside the range is filled in. */
export function drawDay({ minutes, values }, targets, top, description) {
  const [x, y] = [scale(0, MINUTES, 0, STRIP.width), scale(0, top, STRIP.height, 0)];
  const along = (run, held) => run.map(({ minute, value }) => [x(minute), y(held(value))]);
  const beyond = (tone, run, limit, further) => run.some(({ value }) => further(value, limit) !== limit)
    && svg("path", { class: `beyond ${tone}`, d: `${line([
      [x(run[0].minute), y(limit)], ...along(run, (value) => further(value, limit)), [x(run.at(-1).minute), y(limit)],
    ])}Z` });
  return svg("svg", { viewBox: `0 0 ${STRIP.width} ${STRIP.height}`, role: "img", "aria-label": description },
    targetBand(targets, x, y),
    svg("line", { class: "grid-line", x1: x(MINUTES / 2), x2: x(MINUTES / 2), y1: 0, y2: STRIP.height }),
    runs(minutes.map((minute, n) => ({ minute, value: values[n] }))).map((run) => [
      beyond("high", run, targets.high, Math.max), beyond("low", run, targets.low, Math.min),
      svg("path", { class: "trace", d: `${line(along(run, (value) => value))}h0` }),
    ]));
}
