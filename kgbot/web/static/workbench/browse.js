// What the inbox, the rulebook and the labelling page share.

import { button, el, fill } from "../dom.js";

export const PAGE = 20; // as the API's lists come

export const URGENCIES = { routine: "一般", see_doctor: "几天内就医", act_now: "马上处理", emergency: "急救" };

export const badge = (text, tone = "") => el("span", { class: `badge ${tone}` }, text);

export const nothing = (text) => el("li", { class: "empty muted" }, text);

/** One button for each of {value: label}, with the chosen one pressed. */
export const segments = (node, labels, chosen, choose) => fill(node,
  Object.entries(labels).map(([value, label]) =>
    button({ "aria-pressed": String(value === chosen), onclick: () => choose(value) }, label)));

export const paging = (node, page, hasNext, turnTo) => fill(node, (page > 1 || hasNext) && [
  button({ class: "quiet", disabled: page === 1, onclick: () => turnTo(page - 1) }, "上一页"),
  el("span", { class: "hint" }, `第 ${page} 页`),
  button({ class: "quiet", disabled: !hasNext, onclick: () => turnTo(page + 1) }, "下一页"),
]);

/** Offsets count code points, as the server's do. */
export const slice = (text, start, end) => [...text].slice(start, end).join("");

/** The text with its [start, end] spans marked. Where two overlap, the first keeps its words. */
export function marked(text, spans) {
  const nodes = [];
  let place = 0;
  for (const [start, end] of [...spans].sort((a, b) => a[0] - b[0])) {
    if (end <= place) continue;
    nodes.push(slice(text, place, start), el("mark", {}, slice(text, Math.max(place, start), end)));
    place = end;
  }
  return [...nodes, slice(text, place)];
}

/** Wrap a request, so that an answer never arrives once a later call has been made. */
export function latestOnly(request) {
  let calls = 0;
  return async (...values) => {
    const call = ++calls;
    const answer = await request(...values);
    return call === calls ? answer : new Promise(() => {});
  };
}
