// The Edit page: the draft's files, the editor, and what the checker says.

import { api, get } from "../api.js";
import { attempt, byId, confirmed, el, fill, notify } from "../dom.js";
import { openCard } from "./card-form.js";
import { openSheet } from "./card-sheet.js";
import { ACTIONS, editUrl, folderOf, FOLDERS, ownPath, problemItems, url, wantedForm } from "./draft.js";
import { askPath, openForm, onStored } from "./edit-forms.js";
import { firstStatus, refreshStatus } from "./frame.js";
import { editor, file, MANIFEST, open, save, show, unsaved } from "./open-file.js";

const NO_PROBLEMS = { errors: [], warnings: [] };

let draft;
let report = NO_PROBLEMS;

const inFile = (problems, path) => problems.filter((problem) => ownPath(problem.file) === path);
const say = (text) => notify(byId("page-notice"), text, "done");

function fileItem(path) {
  const name = path.split("/").at(-1);
  const action = ACTIONS[draft.changed[path]];
  if (!draft.files.includes(path)) return el("li", {}, el("s", { title: "已删除" }, name));
  const badge = inFile(report.errors, path).length
    ? el("span", { class: "badge error" }, "有错")
    : action && el("span", { class: "badge warning" }, action);
  return el("li", {}, el("a", { href: editUrl(path), "aria-current": path === file.path && "true" }, name, badge));
}

function render() {
  const paths = [...new Set([...draft.files, ...Object.keys(draft.changed)])].sort();
  fill(byId("files"), [...new Set(paths.map(folderOf))].sort().map((folder) => [
    el("h3", {}, [FOLDERS[folder], folder].filter(Boolean).join(" · ")),
    el("ul", { class: "menu" }, paths.filter((path) => folderOf(path) === folder).map(fileItem)),
  ]));
  byId("discard").hidden = !Object.keys(draft.changed).length;
  const marks = (problems, severity) => inFile(problems, file.path).map((p) => ({ ...p, severity }));
  editor.mark([...marks(report.errors, "error"), ...marks(report.warnings, "warning")]);
  fill(byId("problems"), problemItems(report));
  history.replaceState(null, "", location.pathname + `#${new URLSearchParams({ file: file.path })}`);
}

async function check() {
  const { stamp } = draft;
  report = NO_PROBLEMS;
  render();
  fill(byId("verdict"), "正在检查……");
  const found = await get(url("/draft/problems")).catch((error) => {
    fill(byId("verdict"), "没能检查");
    throw error;
  });
  if (stamp !== draft.stamp) return;
  report = found;
  const [errors, warnings] = [found.errors.length, found.warnings.length];
  fill(byId("verdict"), errors ? `有 ${errors} 处错误，改好才能发布` : "没有发现错误", warnings > 0 && `；有 ${warnings} 处提醒`);
  render();
}

/** After the draft has changed. The check takes a moment, and nothing waits for it. */
async function reload(path = file.path, line) {
  draft = await refreshStatus();
  if (await save()) draft = await refreshStatus(); // what was typed meanwhile
  await open(draft.files.includes(path) ? path : MANIFEST);
  if (line) editor.goTo(line);
  check().catch((error) => notify(byId("page-notice"), error.message));
}

/** A handler that first saves what has been typed. */
const afterSaving = (action) => (event) => attempt(async () => {
  if (await save()) await reload();
  await action(event);
});

function wanted(hash) {
  const place = new URLSearchParams(hash.slice(1));
  const path = place.get("file");
  return draft.files.includes(path) ? [path, Number(place.get("line")) || 1] : [MANIFEST, 1];
}

async function follow(hash) {
  const [path, line] = wanted(hash);
  if (path !== file.path) await open(path);
  render();
  editor.goTo(line);
}

async function remove() {
  if (!await confirmed(`从草稿里删除 ${file.path}？`, "删除")) return;
  await api("DELETE", url("/draft/file", { path: file.path, seen: draft.stamp })).finally(reload);
}

async function discard() {
  if (!await confirmed("放弃草稿里所有没发布的改动？这不能撤销。", "放弃草稿")) return;
  await api("DELETE", url("/draft", { seen: draft.stamp })).finally(reload);
}

async function upload({ target }) {
  const [zip] = target.files;
  const isChanged = Object.keys(draft.changed).length > 0;
  try {
    if (isChanged && !await confirmed("用上传的知识包替换现在的草稿？草稿里没发布的改动会被换掉。", "替换")) return;
    const { skipped, advice } = await api("PUT", url("/draft/zip", { seen: draft.stamp }), zip).finally(reload);
    const kinds = [...new Set(advice)].map((text) => `${skipped.filter((_, n) => advice[n] === text).join("、")}（${text}）`);
    const left = kinds.length ? `这些文件不属于知识包，没有收下：${kinds.join("；")}` : "";
    notify(byId("page-notice"), `已上传到草稿。${left}`, left ? "warning" : "done");
  } finally {
    target.value = "";
  }
}

async function showStored({ path, line }) {
  await reload(path, line);
  say("已存入草稿。下一步：去试一试，满意了再发布。");
}

function start(kind, values, isHandedOver) {
  if (kind === "sheet") return openSheet(reload);
  return kind === "card" ? openCard(values, showStored) : openForm(kind, values, isHandedOver);
}

const actions = {
  save: () => {},
  delete: remove,
  discard,
  create: () => askPath("新建文件", "rules/新文件.yaml", async (path) => {
    const text = path.endsWith(".csv") ? "名称,属于,别名,出处\n" : "# 以 # 开头的行是说明，不起作用。\n";
    await api("POST", url("/draft/file"), { path, text });
    await reload(path, 2);
  }),
  rename: () => askPath("改名", file.path, async (new_path) => {
    await api("PATCH", url("/draft/file"), { path: file.path, new_path });
    await reload(new_path);
  }),
};

function listen() {
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", afterSaving(action));
  byId("upload").addEventListener("change", afterSaving(upload));
  for (const control of document.querySelectorAll("[data-form]")) {
    control.addEventListener("click", afterSaving(() => start(control.dataset.form)));
  }
  byId("main").addEventListener("click", (event) => {
    const link = event.target.closest("a[href]");
    if (!link || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const isHere = link.hash && link.pathname === "/workbench/edit";
    afterSaving(() => (isHere ? follow(link.hash) : location.assign(link.href)))();
  });
  addEventListener("keydown", (event) => {
    if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    byId("save").click();
  });
  onStored(showStored);
}

attempt(async () => {
  draft = await firstStatus;
  const typed = unsaved.read();
  if (typed) show(typed);
  else await follow(location.hash);
  if (typed) notify(byId("page-notice"), "上次没保存的文字还在，请点“保存并检查”。", "warning");
  listen();
  const form = wantedForm.take();
  if (form) {
    if (await save()) draft = await refreshStatus();
    await start(form.kind, form.values, true);
  }
  await check();
});
