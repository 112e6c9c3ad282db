// On the Publish page: ?undo=N takes back one version, and ?restore=N every version after it.

import { attempt, button, byId, el, fill } from "../dom.js";
import { choose } from "./conflicts.js";
import { byline, folderOf, merging } from "./draft.js";

const address = new URLSearchParams(location.search);

/** `revert` and `keep` hold what was chosen where a later version changed the same field. */
export const wayBack = Object.fromEntries(["restore", "undo", "revert", "keep"].map((name) => [name, address.get(name)]));
export const isGoingBack = Boolean(wayBack.restore ?? wayBack.undo);

const title = wayBack.undo ? `撤回第 ${wayBack.undo} 版` : `恢复到第 ${wayBack.restore} 版`;

async function settle(clashes) {
  const labels = { title: "后来的版本也改了这里", mine: `回到第 ${wayBack.undo} 版以前的`, theirs: "保留现在的", eitherOnly: true };
  const chosen = await choose(clashes, labels);
  if (!chosen) return;
  for (const [id, choice] of Object.entries(chosen)) {
    const name = choice === "mine" ? "revert" : "keep";
    address.set(name, [address.get(name), id].filter(Boolean).join());
  }
  location.replace(`?${address}`);
}

async function takeIntoDraft() {
  await merging("POST", "/proposal/draft", {}, "撤回或恢复", wayBack);
  location.assign("/workbench/edit");
}

/** Say whose work would be taken back. */
export function explainWayBack({ undone, clashes, files, obstacle }, reasonField) {
  const signatures = files.filter(({ path, action }) => action === "removed" && folderOf(path) === "rules/reviews").length;
  fill(document.querySelector("h1"), title);
  reasonField.value ||= title;
  fill(byId("way-back"),
    wayBack.undo
      ? el("p", {}, "只撤回下面这一版的改动，别的版本的改动和审核都保留。")
      : el("p", { class: "notice warning" }, `恢复会撤掉下面 ${undone.length} 个版本的全部改动。只想去掉其中一版，请回到“历史”，在那一版上点“撤回这一版”。`),
    el("ul", {}, undone.map((one) => el("li", {},
      el("a", { href: `/workbench/history#${one.number}` }, `第 ${one.number} 版`), ` ${one.reason} `, el("span", { class: "hint" }, byline(one))))),
    signatures > 0 && el("p", {}, el("b", {}, `其中有 ${signatures} 份审核签字，也会一起撤掉。`)),
    el("div", { class: "row" },
      clashes.length > 0 && button({ class: "primary", onclick: () => settle(clashes) }, "选择保留哪一个"),
      !obstacle && [
        button({ class: "quiet", onclick: () => attempt(takeIntoDraft) }, "放进草稿里改"),
        el("span", { class: "hint" }, "下面的检查没通过，或者还想再改时用。"),
      ]));
  byId("way-back").hidden = !undone.length;
}
