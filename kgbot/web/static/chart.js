// The glucose chart: single readings, or each stretch's mean and extremes, over the target band.
// It is drawn at the size at which it is shown, so that its labels stay legible on a phone.

import { svg } from "./dom.js";
import { DAY, decimal, isoDate, taken, wallClock } from "./format.js";

const MARGIN = { left: 40, right: 10, top: 16, bottom: 28 };
const LABEL_WIDTH = 62;
const LABEL_HEIGHT = 16;
const MOST_LABELLED = 8; // with so few readings, each shows its value
const MOST_MARKED = 150;
const SHAPES = { low: "M0 1.2L-1.2-1H1.2Z", high: "M0-1.2L-1.2 1H1.2Z", good: "M-1 0a1 1 0 0 0 2 0a1 1 0 0 0-2 0" };

/** Low, within and high differ in shape as well as colour. */
export const marker = (tone, x, y, size, ...children) =>
  svg("path", { class: `point ${tone}`, d: SHAPES[tone], transform: `translate(${x} ${y}) scale(${size})` }, children);

export const pointText = (point) => point.label || decimal(point.mean);

/** `band` is the range to shade, and `toneOf(point)` says low, good or high. */
export function drawChart({ start, end, points, stepMinutes, band, toneOf, description }, width) {
  const height = Math.round(Math.min(300, Math.max(240, width * 0.4)));
  const [from, to] = [wallClock(start), wallClock(end) + DAY];
  const top = Math.ceil(Math.max(band.high + 1, ...points.map((point) => point.max)) + 1);
  const bottom = Math.max(0, Math.floor(Math.min(band.low - 1, ...points.map((point) => point.min)) - 1));
  const x = scale(from, to, MARGIN.left, width - MARGIN.right);
  const y = scale(bottom, top, height - MARGIN.bottom, MARGIN.top);
  const step = stepMinutes * 60_000;
  const placed = points.map((point) => ({ ...point, at: wallClock(point.time), x: x(Math.min(to, wallClock(point.time) + step / 2)) }));
  const across = (name, value) =>
    svg("line", { class: name, x1: x(from), x2: x(to), y1: y(value), y2: y(value) });
  const level = (name, value, text) =>
    svg("text", { class: name, x: MARGIN.left - 6, y: y(value) + 5, "text-anchor": "end" }, text);
  const limits = [band.low, band.high];
  const ticks = valueTicks(bottom, top)
    .filter((value) => limits.every((limit) => Math.abs(y(limit) - y(value)) > LABEL_HEIGHT));
  return svg("svg", { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": description },
    svg("rect", { class: "target-band", x: x(from), width: x(to) - x(from), y: y(band.high), height: y(band.low) - y(band.high) }),
    across("grid-line", bottom),
    ticks.map((value) => [across("grid-line", value), level("", value, value)]),
    limits.map((value) => [across("limit", value), level("limit-label", value, decimal(value))]),
    dateTicks(from, to, width).map(([time, text]) => [
      svg("line", { class: "grid-line", x1: x(time), x2: x(time), y1: y(bottom), y2: y(bottom) + 5 }),
      svg("text", { x: x(time), y: height - 6, "text-anchor": "middle" }, text),
    ]),
    step ? stretches(placed, step, band, y) : readings(placed, toneOf, y));
}

export const scale = (from, to, near, far) => (value) =>
  Math.round((near + ((value - from) / (to - from)) * (far - near)) * 10) / 10;

function valueTicks(bottom, top) {
  const step = [2, 5, 10].find((size) => (top - bottom) / size <= 7) ?? 20;
  return Array.from({ length: Math.floor(top / step) + 1 }, (_, n) => n * step).filter((value) => value >= bottom);
}

/** As many days, or first days of months, as have room for a label. */
function dateTicks(from, to, width) {
  const days = Array.from({ length: (to - from) / DAY }, (_, n) => from + n * DAY);
  const parts = (time) => isoDate(time).split("-").map(Number);
  const ticks = days.length > 120
    ? days.filter((time) => parts(time)[2] === 1).map((time) => [time, `${parts(time)[1]}月`])
    : days.map((time) => [time + DAY / 2, parts(time).slice(1).join("/")]);
  const room = width - MARGIN.left - MARGIN.right;
  const every = Math.ceil(ticks.length / Math.floor(room / LABEL_WIDTH));
  const fits = ([time]) => ((to - time) / (to - from)) * room + MARGIN.right > LABEL_WIDTH / 3;
  return ticks.filter((_, n) => n % every === 0).filter(fits);
}

export const line = (corners) => `M${corners.join("L")}`;

function readings(points, toneOf, y) {
  const isCrowded = points.length > MOST_MARKED;
  const size = isCrowded ? 3 : points.length > 30 ? 4.5 : 6;
  const isClear = (point, n) => n === 0 || point.x - points[n - 1].x > LABEL_WIDTH / 2
    || Math.abs(y(point.mean) - y(points[n - 1].mean)) > LABEL_HEIGHT * 1.5;
  return [
    svg("path", { class: "trace faint", d: line(points.map((point) => [point.x, y(point.mean)])) }),
    points.map((point) => marker(toneOf(point), point.x, y(point.mean), size,
      svg("title", {}, `${taken(point)} ${point.meal} ${pointText(point)}`))),
    points.length <= MOST_LABELLED && points.filter(isClear).map((point) =>
      svg("text", { class: "value-label", x: point.x, y: y(point.mean) - 11, "text-anchor": "middle" }, pointText(point))),
  ];
}

/** Points split at each gap, so that nothing is drawn across a time without readings. */
export function runsOf(points, timeOf, gap) {
  const runs = [];
  for (const point of points) {
    if (runs.length && timeOf(point) - timeOf(runs.at(-1).at(-1)) < gap) runs.at(-1).push(point);
    else runs.push([point]);
  }
  return runs;
}

function stretches(points, step, band, y) {
  const runs = runsOf(points, (point) => point.at, step * 1.5);
  const along = (run, key) => run.map((point) => [point.x, y(point[key])]);
  return [
    runs.map((run) => [
      svg("path", { class: "range", d: `${line([...along(run, "max"), ...along(run, "min").reverse()])}Z` }),
      svg("path", { class: "trace", d: `${line(along(run, "mean"))}h0` }),
    ]),
    points.filter((point) => point.min < band.low).map((point) => marker("low", point.x, y(point.min), 4)),
  ];
}
