// The Publish page: rehearse the draft, or a way back to earlier content, then publish it.

import { api, get } from "../api.js";
import { attempt, button, byId, el, fill, onSubmit } from "../dom.js";
import { problemItems, url as address } from "./draft.js";
import { fileChanges } from "./file-changes.js";
import { refreshStatus } from "./frame.js";
import { explainWayBack, isGoingBack, wayBack } from "./going-back.js";
import { changeItem, editName, failureItem, KINDS } from "./replies.js";
import { keepTyped } from "./typed.js";

const STAGES = ["check", "test", "diff"];
const POLL_EVERY = 700; // milliseconds
const MOST_LISTED = 30;
const MOST_OPEN = 5; // lapsed entries that are listed without a click

const url = (path, query) => address(path, { ...wayBack, ...query });
const form = byId("publish");
let rehearsal;

const badge = (text, tone = "") => el("span", { class: `badge ${tone}` }, text);
const hint = (...text) => el("p", { class: "hint" }, text);
const count = (number) => number.toLocaleString("zh-CN");

function step(name, state, ...body) {
  fill(byId(`step-${name}`).querySelector(".state"), state);
  fill(byId(`step-${name}`).querySelector(".body"), body);
}

function conclude(...content) {
  fill(byId("outcome"), content);
  byId("outcome").hidden = false;
  byId("steps").hidden = byId("again").hidden = true;
}

function showProgress({ stage, done, total }) {
  const bar = [el("progress", { max: total || null, value: total ? done : null }),
    el("span", { class: "hint" }, total ? `${count(done)} / ${count(total)}` : "正在进行……")];
  STAGES.forEach((name, at) => step(name,
    name === stage ? bar : at < STAGES.indexOf(stage) ? badge("通过", "good") : badge("等待")));
  step("lapses", badge("等待"));
}

function showCheck(check) {
  const problems = problemItems(check);
  const skipped = check.passed && check.not_run.filter((one) => one.check !== "override-stale");
  step("check", check.passed ? badge("通过", "good") : badge(`${check.errors.length} 处错误，改好才能发布`, "error"),
    problems.length > 0 && el("ul", { class: "items" }, problems),
    skipped && skipped.map(({ reason }) => hint(reason)));
}

function acceptance(number) {
  const accept = el("form", { class: "stack tight notice warning", autocomplete: "off" },
    el("p", {}, `有 ${number} 句内置例句还在等原来的回复。请逐条读一下“改动以后”，如果正是您想要的，写上理由并确认。`),
    el("div", { class: "row say" },
      el("input", { name: "reason", required: true, maxlength: 500, "aria-label": "理由", placeholder: "理由" }),
      el("button", {}, "确认是有意改的")),
    el("p", { class: "notice", role: "alert" }));
  onSubmit(accept, async ({ reason }) => {
    await api("POST", url(`/rehearsals/${rehearsal.id}/acceptance`), { reason });
    form.elements.reason.value ||= reason;
    await refreshStatus();
    attempt(start);
  });
  return accept;
}

function showTests({ examples, conversations, failures, rivals }) {
  const acceptable = failures.filter((failure) => failure.acceptable).length;
  step("test",
    failures.length ? badge(`${failures.length} 处不符`, "error")
      : [badge("通过", "good"), hint(`${count(examples)} 句例句，${conversations} 段对话`)],
    failures.length > 0 && el("ul", { class: "changes" }, failures.map(failureItem)),
    acceptable > 0 && (isGoingBack ? hint("请点上面的“放进草稿里改”，确认这些回复后再发布。") : acceptance(acceptable)),
    Object.entries(rivals).map(([rule, others]) => hint(`规则 ${rule} 和内置的 ${others.join("、")} 回答同一句话。`)));
}

const leftBehind = ([threshold, titles]) => el("details", {},
  el("summary", {}, `有 ${Object.keys(titles).length} 条规则的回复里写着和“${threshold}”原来一样的数，它们不会跟着变`),
  el("ul", {}, Object.entries(titles).map(([rule, title]) =>
    el("li", {}, el("a", { href: `/workbench/rules#${new URLSearchParams({ rule })}` }, title)))));

function showLapses(lapses) {
  const total = lapses.reduce((sum, { entries }) => sum + Object.keys(entries).length, 0);
  const lapse = ({ by, reasons, entries }) => el("div", { class: "notice warning" },
    el("b", {}, `${by.join("、")} 审核过的 ${Object.keys(entries).length} 条`),
    reasons.map((reason) => el("p", {}, `原因：${reason}`)),
    el("details", { open: Object.keys(entries).length <= MOST_OPEN }, el("summary", {}, "是哪些"),
      el("ul", {}, Object.values(entries).map((title) => el("li", {}, title)))));
  step("lapses", total ? badge(`${total} 条会失效`, "warning") : badge("没有审核会失效", "good"),
    total > 0 && [hint("发布以后，用到它们的回复会显示为未经医生审核，直到有人重新审核。"), lapses.map(lapse)]);
}

async function showDiff({ turns, examples, counts, edits, left_behind, risks, lapses }) {
  const list = el("ul", { class: "changes" });
  const total = Object.values(counts).reduce((sum, number) => sum + number, 0);
  const more = button({ onclick: () => attempt(readOn) }, "再看一些");
  async function readOn() {
    more.disabled = true;
    const changes = await get(url(`/rehearsals/${rehearsal.id}/changes`, { skip: list.children.length }))
      .finally(() => (more.disabled = false));
    list.append(...changes.map(changeItem));
    more.hidden = !changes.length || list.children.length >= total;
  }
  do await readOn(); while (!more.hidden && list.children.length < (counts.lowered ?? 0));
  const kinds = Object.entries(KINDS).filter(([kind]) => counts[kind]);
  step("diff", total ? kinds.map(([kind, [label, tone]]) => badge(`${label} ${counts[kind]}`, tone)) : badge("没有回复会变", "good"),
    hint(`把患者最近说过的 ${count(turns)} 句话和 ${count(examples)} 段例句，按改动前后各回答了一遍。`),
    Object.entries(left_behind).map(leftBehind),
    total > 0 && [list, el("div", {}, more)]);
  showLapses(lapses);
  const names = edits.slice(0, MOST_LISTED).map(editName).join("；");
  fill(byId("step-files").querySelector(".state"), hint(names, edits.length > MOST_LISTED && ` 等 ${edits.length} 处`));
  fill(byId("risks"), el("b", {}, "这关系到患者的安全。确是有意的，请逐项打勾："), risks.map((value) =>
    el("label", { class: "option" }, el("input", { type: "checkbox", name: "confirmed", value, required: true }), value)));
  byId("risks").hidden = !risks.length;
  byId("ready").disabled = false;
}

async function showFindings({ check, tests, diff }) {
  for (const name of [...STAGES, "lapses"]) step(name, badge("要先通过上一步"));
  showCheck(check);
  if (tests) showTests(tests);
  if (diff) await showDiff(diff);
}

/** Follow a rehearsal to its end. */
async function follow() {
  while (STAGES.includes(rehearsal?.stage)) {
    showProgress(rehearsal);
    await new Promise((resolve) => setTimeout(resolve, POLL_EVERY));
    rehearsal = await get(url("/rehearsals/current"));
  }
  if (rehearsal?.findings) return showFindings(rehearsal.findings);
  const reason = rehearsal ? "检查意外中断了" : "草稿或现在用的版本又变了";
  for (const name of STAGES) step(name, badge(`${reason}，请点“重新检查”`, "error"));
}

async function start(isAfresh = false) {
  byId("ready").disabled = byId("again").hidden = byId("risks").hidden = true;
  const proposal = await get(url("/proposal"));
  const { obstacle, files } = proposal;
  if (isGoingBack) explainWayBack(proposal, form.elements.reason);
  if (proposal.clashes?.length) return conclude(el("p", { class: "muted" }, obstacle));
  if (obstacle) return conclude(el("p", { class: "muted" }, obstacle), el("a", { class: "button", href: "/workbench/edit" }, "去修改"));
  step("files", [], el("div", {}, fileChanges(files, false)));
  byId("steps").hidden = false;
  try {
    rehearsal = await get(url("/rehearsals/current"));
    if (isAfresh || !rehearsal) rehearsal = { ...await api("POST", url("/rehearsals")), stage: STAGES[0] };
    await follow();
  } finally {
    byId("again").hidden = false;
  }
}

onSubmit(form, async ({ reason }) => {
  const confirmed = new FormData(form).getAll("confirmed");
  const { number } = await api("POST", url("/versions"), { rehearsal: rehearsal.id, reason, confirmed });
  form.reset();
  byId("way-back").hidden = true;
  conclude(el("h2", {}, `已发布第 ${number} 版`), el("p", { class: "muted" }, "从现在起，患者得到的是新的回答。"),
    el("div", { class: "row" },
      el("a", { class: "button", href: "/workbench/history" }, "看历史"),
      el("a", { class: "button primary", href: "/workbench" }, "回到收件箱")));
  await refreshStatus();
});

keepTyped(form, `reason${location.search}`);
byId("again").addEventListener("click", () => attempt(() => start(true)));
attempt(start);
