// The rulebook: a list to search and filter, and beside it one rule, one concept or what else was found.

import { api, get } from "../api.js";
import { attempt, byId, el, fill, focusOn } from "../dom.js";
import { PAGE, badge, latestOnly, nothing, paging, segments } from "./browse.js";
import { conceptView } from "./concept.js";
import { foundView, reviewBadge, ruleView, urgencyBadge, verificationBadge } from "./rule.js";
import { refreshStatus } from "./frame.js";

const API = "/api/workbench";
const ALL = "全部";
const URGENCIES = ["routine", "see_doctor", "act_now", "emergency"];
const ORDERS = {
  most: (a, b) => b.fired - a.fired,
  least: (a, b) => a.fired - b.fired,
  urgent: (a, b) => URGENCIES.indexOf(b.urgency) - URGENCIES.indexOf(a.urgency) || b.fired - a.fired,
  found: () => 0,
};

const book = { rules: new Map(), drafted: new Set() }; // and the names that the server gives
let [found, domain, page] = [null, ALL, 1];

const chosenRule = () => new URLSearchParams(location.hash.slice(1)).get("rule");
const search = latestOnly((words) => api("POST", `${API}/rules/search`, { words }));
const latestView = latestOnly((view) => view());

function showList(next = page) {
  page = next;
  const review = byId("review").value;
  const matching = (found?.rules.map((id) => book.rules.get(id)) ?? [...book.rules.values()])
    .filter((rule) => rule && (!review || rule.review === review));
  const within = (name) => matching.filter((rule) => name === ALL || rule.domain === name);
  const labels = [ALL, ...book.domains].map((name) => [name, `${name} ${within(name).length}`]);
  segments(byId("domains"), Object.fromEntries(labels), domain, (name) => { domain = name; showList(1); });
  const rules = within(domain).sort(ORDERS[byId("order").value]);
  fill(byId("count"), found ? `含“${found.words}”的规则 ${rules.length} 条` : `共 ${rules.length} 条`);
  byId("to-found").hidden = !found || !chosenRule();
  fill(byId("rules"), rules.length ? rules.slice((page - 1) * PAGE, page * PAGE).map(row) : nothing("没有这样的规则。"));
  paging(byId("pages"), page, page * PAGE < rules.length, (to) => { showList(to); scrollTo(0, 0); });
}

const row = (rule) => el("li", {},
  el("a", { href: `#${new URLSearchParams({ rule: rule.id })}`, "aria-current": rule.id === chosenRule() && "true" },
    el("span", {}, rule.title),
    el("span", { class: "row tags" },
      rule.is_card && badge("问答卡"),
      urgencyBadge(rule.urgency, book.urgencies[rule.urgency]),
      reviewBadge(rule.review, book.drafted.has(rule.id)),
      verificationBadge(rule.verification, book.verifications[rule.verification]),
      el("span", { class: "hint" }, `用过 ${rule.fired} 次`))));

/** A concept's name is kept in the history's state, since an address may end up in a log. */
function openConcept(concept) {
  history.pushState({ concept }, "", location.pathname);
  navigated();
}

async function ruleDetail(id) {
  const rule = await get(`${API}/rules/description?${new URLSearchParams({ id })}`);
  const sign = async () => {
    await api("POST", `${API}/rules/reviews`, { rule: id, fingerprint: rule.fingerprint });
    book.drafted.add(id);
    await Promise.all([show(), refreshStatus()]);
  };
  return ruleView(rule, { fired: book.rules.get(id)?.fired ?? 0, drafted: book.drafted.has(id), sign });
}

async function detail() {
  if (chosenRule()) return ruleDetail(chosenRule());
  const words = history.state?.concept;
  if (words) return conceptView(await api("POST", `${API}/concepts/profile`, { words }), book, openConcept);
  return found ? foundView(found, openConcept) : overview();
}

function overview() {
  const rules = [...book.rules.values()];
  const figure = (label, test) => el("div", {}, el("dt", {}, label), el("dd", {}, String(rules.filter(test).length)));
  return [
    el("h2", {}, "从左边选一条规则，或者搜一个名称"),
    el("dl", { class: "figures" },
      figure("规则", (rule) => !rule.is_card),
      figure("问答卡", (rule) => rule.is_card),
      figure("对患者用过", (rule) => rule.fired),
      figure("已审核", (rule) => rule.review === "reviewed"),
      figure("审核已失效", (rule) => rule.review === "lapsed"),
      figure("有出处未核对", (rule) => rule.verification === "unverified")),
    el("p", { class: "muted" }, el("a", { href: "/workbench/review" }, "审核"), "页按风险和用量排好了先后。搜一种药、食物或症状的名称，还能看到它在知识图谱里的位置。"),
  ];
}

async function show() {
  showList();
  fill(byId("detail"), await latestView(detail));
}

const navigated = () => attempt(async () => {
  await show();
  byId("detail").scrollTop = 0;
  focusOn(byId("detail"));
});

async function submit(words) {
  found = words ? { ...await search(words), words } : null;
  [domain, page] = [ALL, 1];
  byId("order").querySelector("[value=found]").hidden = !found;
  byId("order").value = found ? "found" : "most";
  history.pushState(null, "", location.pathname);
  await show();
}

byId("search").addEventListener("submit", (event) => {
  event.preventDefault();
  attempt(() => submit(event.target.words.value.trim()));
});
byId("to-found").addEventListener("click", () => {
  history.pushState(null, "", location.pathname);
  navigated();
});
byId("search").addEventListener("input", ({ target }) => target.value || attempt(() => submit("")));

attempt(async () => {
  const { rules, ...names } = await get(`${API}/rules`);
  Object.assign(book, names, { rules: new Map(rules.map((rule) => [rule.id, rule])) });
  for (const id of ["review", "order"]) byId(id).addEventListener("change", () => showList(1));
  addEventListener("popstate", navigated);
  await show();
  book.drafted = new Set(await get(`${API}/rules/reviews`)); // last, since the draft may have to be compiled
  if (book.drafted.size) await show();
});
