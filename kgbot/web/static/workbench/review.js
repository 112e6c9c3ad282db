// The review plan: how much is signed, the groups in their order, and one group to read and sign.

import { api, get } from "../api.js";
import { attempt, button, byId, el, fill, focusOn } from "../dom.js";
import { badge, latestOnly } from "./browse.js";
import { refreshStatus } from "./frame.js";
import { cardParts, citations, definition, reviewBadge, ruleParts, urgencyBadge } from "./rule.js";

const API = "/api/workbench/review";

let plan; // as last read
let order; // the groups as first read, since new conversations may rearrange the plan
let signed; // ids that have been signed on this page, or wait in the draft
let current;

const asked = () => new URLSearchParams(location.hash.slice(1));
const address = (group) => `#${new URLSearchParams({ group: group.code })}`;
const isDone = (group) => group.signed === group.entries.length;
const describe = latestOnly(({ entries, definitions }) => api("POST", `${API}/entries`, { entries, definitions }));

async function readPlan() {
  plan = await get(`${API}/plan`);
  order ??= plan.groups;
  signed = new Set(plan.drafted);
  const { dangers, dangers_signed, danger_rows, danger_rows_signed, share, entries, entries_signed } = plan.coverage;
  const shares = [(dangers_signed + danger_rows_signed) / (dangers + danger_rows || 1), share, entries_signed / entries];
  fill(byId("coverage"),
    el("div", { class: "marks" }, plan.summary.map((line, n) => el("p", {}, el("progress", { value: shares[n], "aria-hidden": "true" }), line))),
    el("p", { class: "hint" }, plan.basis),
    signed.size > 0 && el("p", { class: "notice done" }, `上面算进了您草稿里的 ${signed.size} 条审核，`,
      el("a", { href: "/workbench/publish" }, "发布"), "以后才生效。"));
}

function showGroups() {
  const link = (group) => el("li", {}, el("a", { href: address(group), "aria-current": group === current && "true" },
    group.subject, isDone(group) ? badge("已审核", "good") : el("span", { class: "hint" }, group.time)));
  fill(byId("groups"), [...new Set(order.map((group) => group.stage))].map((stage) => {
    const groups = order.filter((group) => group.stage === stage);
    return el("details", { open: stage === current.stage },
      el("summary", {}, `${stage} `, el("span", { class: "hint" }, `${groups.filter(isDone).length} / ${groups.length} 组`)),
      el("ul", { class: "menu" }, groups.map(link)));
  }));
}

const rowParts = ({ classes, values }) => el("dl", { class: "pairs says" },
  Object.entries({ 属于: classes.join("、"), ...values }).map(([key, value]) => [el("dt", {}, key), el("dd", {}, value)]));

function useNote(id) {
  const thousandths = Math.round((plan.use[id] ?? 0) * 1000);
  return thousandths > 0 && el("span", { class: "hint" }, `每千条回复约 ${thousandths} 条用到`);
}

/** An entry, and a way to show its state again after signing. */
function entryView(entry, sign) {
  const isRule = "says" in entry;
  const [header, notice] = [el("header", { class: "row spread" }), el("p", { class: "notice", role: "alert" })];
  const isSigned = () => entry.review.status === "reviewed" || signed.has(entry.id);
  const refresh = () => fill(header,
    el("div", { class: "row tags" },
      el("h2", {}, entry.title),
      badge(isRule ? entry.kind : "资料"),
      urgencyBadge(entry.urgency, entry.urgency_name),
      reviewBadge(entry.review.status, signed.has(entry.id)),
      entry.review.by && el("span", { class: "hint" }, `${entry.review.by} ${entry.review.date}`),
      useNote(entry.id)),
    !isSigned() && button({ onclick: () => attempt(() => sign([view]), notice) }, "标为已审核"));
  const objection = el("input", { type: "checkbox" });
  const node = el("article", { class: "card stack tight detail", "data-entry": entry.id }, header, notice,
    !isRule ? rowParts(entry) : entry.card ? cardParts(entry) : ruleParts(entry),
    entry.thresholds?.length > 0 && el("p", {}, "界值：", entry.thresholds.map(({ name, amount }) => `${name} ${amount}`).join("；")),
    entry.standing?.map((note) => el("p", { class: "hint" }, note)),
    el("footer", { class: "row spread hint" }, citations(entry.sources),
      el("span", { class: "row" },
        isRule && el("a", { href: `/workbench/rules#${new URLSearchParams({ rule: entry.id })}`, target: "_blank" }, "看例句或修改"),
        !isSigned() && el("label", { class: "option" }, objection, "有疑问，先不签"))));
  const view = { entry, node, refresh, isSigned, isWanted: () => !isSigned() && !objection.checked };
  refresh();
  return view;
}

async function showGroup() {
  const group = current = order.find(({ code, entries }) => code === asked().get("group") || entries.includes(asked().get("entry")))
    ?? order.find((one) => !isDone(one)) ?? order[0];
  showGroups();
  const { entries, definitions } = await describe(group);
  let queue = Promise.resolve(); // one at a time, since each rewrites the draft
  const sign = (chosen) => queue = queue.catch(() => {}).then(async () => {
    const read = chosen.filter((view) => !view.isSigned()).map(({ entry }) => [entry.id, entry.fingerprint]);
    if (!read.length) return;
    await api("POST", `${API}/signatures`, { entries: Object.fromEntries(read) });
    await Promise.all([readPlan(), refreshStatus()]);
    group.signed = views.filter((view) => view.isSigned()).length;
    for (const view of chosen) view.refresh();
    showGroups();
  });
  const views = entries.map((entry) => entryView(entry, sign));
  const later = order.slice(order.indexOf(group) + 1);
  const next = later.find((one) => !isDone(one));
  const notice = el("p", { class: "notice", role: "alert" });
  const signAll = async () => {
    await sign(views.filter((view) => view.isWanted()));
    if (next) location.hash = address(next);
  };
  fill(byId("group"),
    el("header", {}, el("h2", {}, `${group.stage}：${group.subject}`), el("p", { class: "hint" }, `${entries.length} 条，${group.time}。`)),
    views.map((view) => view.node),
    definitions.length > 0 && el("article", { class: "card detail" }, el("h2", {}, "这一组用到的定义"),
      el("p", { class: "hint" }, "它们随规则一起审核。前面各组列过的不再重复。"), definitions.map(definition)),
    el("footer", { class: "card stack tight" }, notice,
      el("div", { class: "row" },
        button({ class: "primary", onclick: () => attempt(signAll, notice) }, "读完了，整组标为已审核"),
        next && el("a", { class: "button", href: address(next) }, `先不签，看“${next.subject}”`)),
      el("p", { class: "hint" }, "勾了“有疑问”的不会签。", next && "签完自动转到下一组。")));
  return views.find(({ entry }) => entry.id === asked().get("entry"))?.node;
}

const navigated = () => attempt(async () => {
  const target = await showGroup();
  (target ?? byId("coverage")).scrollIntoView();
  focusOn(target ?? byId("group"));
});

attempt(async () => {
  await readPlan();
  addEventListener("hashchange", navigated);
  (await showGroup())?.scrollIntoView();
});
