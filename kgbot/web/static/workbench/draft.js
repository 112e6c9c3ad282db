// Calls on the clinician's draft, and values that one workbench page hands to the next.

import { api, ApiError } from "../api.js";
import { el, fill } from "../dom.js";
import { localMoment } from "../format.js";
import { against, choose } from "./conflicts.js";

const PREFIX = "本机构/"; // stands before the draft's paths in messages

export const ACTIONS = { added: "新增", changed: "修改", removed: "删除" };
export const FOLDERS = {
  "": "设置", rules: "规则", lexicons: "叫法", ontology: "概念",
  "rules/thresholds": "界值", "rules/replies": "回复", "rules/switched-off": "停用", "rules/overrides": "替换",
  "rules/reviews": "审核", "rules/accepted": "确认", "ontology/foods": "食物", "ontology/sources": "出处",
};

export const byline = ({ author, at }) => `${author} ${localMoment(at)}`.trim();

export const folderOf = (path) => path.split("/").slice(0, -1).join("/");

export function url(path, query = {}) {
  const given = Object.entries(query).filter(([, value]) => value !== null && value !== undefined);
  return `/api/workbench${path}${given.length ? `?${new URLSearchParams(given)}` : ""}`;
}

/** Kept for this tab and this account, and never in an address: it may be a patient's words. */
export function kept(name) {
  const key = `${document.body.dataset.account}:${name}`;
  const read = () => JSON.parse(sessionStorage.getItem(key));
  const clear = () => sessionStorage.removeItem(key);
  function take() {
    const value = read();
    clear();
    return value;
  }
  return { read, clear, take, write: (value) => sessionStorage.setItem(key, JSON.stringify(value)) };
}

export const wantedForm = kept("form");
export const wantedTrial = kept("trial");

/** Open a form of the Edit page, with some of it filled in. */
export function startEdit(kind, values = {}) {
  wantedForm.write({ kind, values });
  location.assign("/workbench/edit");
}

/** The path within the draft of a file that a message names; null for a built-in file. */
export const ownPath = (file) => (file.startsWith(PREFIX) ? file.slice(PREFIX.length) : null);

export const editUrl = (file, line = 1) => `/workbench/edit#${new URLSearchParams({ file, line })}`;

/** A link to a line of the draft, or the plain name of a built-in file's. */
export function place({ file, line }) {
  const path = ownPath(file);
  return path ? el("a", { href: editUrl(path, line) }, `${path} 第 ${line} 行`) : file && `内置的 ${file}`;
}

export const problemItem = (problem, isError) => el("li", { class: "problem" }, el("div", {},
  el("span", { class: `badge ${isError ? "error" : "warning"}` }, isError ? "错误" : "提醒"), " ",
  problem.message, problem.suggestion && el("p", { class: "hint" }, problem.suggestion)),
  el("span", { class: "hint" }, place(problem)));

export const problemItems = ({ errors, warnings }) =>
  [...errors.map((p) => problemItem(p, true)), ...warnings.map((p) => problemItem(p, false))];

/** Fill a datalist from an object of values and their labels. */
export async function offer(list, path, query) {
  const options = Object.entries(await api("GET", url(path, query)));
  fill(list, options.map(([value, label]) => el("option", { value }, label)));
}

/** Make a call that merges, asking about each conflict until none is left. */
export async function merging(method, path, body, otherSide, query = {}) {
  const choices = {};
  for (;;) {
    try {
      return await api(method, url(path, query), { ...body, choices });
    } catch (error) {
      if (!error.body?.conflicts) throw error;
      const chosen = await choose(error.body.conflicts, against(otherSide));
      if (!chosen) throw new ApiError("冲突还没有处理，所以没有保存。");
      Object.assign(choices, chosen);
    }
  }
}
