// What every workbench page shows: the version in force, and whatever needs the clinician's hand.

import { get, onLapsedLogin } from "../api.js";
import { attempt, button, byId, el, fill } from "../dom.js";
import { merging, url } from "./draft.js";
import { renewLogin } from "./login-again.js";

const PROBLEMS_SHOWN = 3;

function mergeButton(label, path, otherSide) {
  const onclick = () => attempt(async () => {
    await merging("POST", path, {}, otherSide);
    location.reload();
  });
  return button({ onclick }, label);
}

function alarms({ version, broken, conflicts, folder_edited }) {
  const line = (text, action) => el("span", { class: "row spread" }, text, action);
  return [
    broken.length > 0 && line([
      `第 ${version.number} 版在现在的 kgbot 上不能启用，患者得到的只是内置知识包的回答。请改好下面的问题，重新发布。`,
      ...broken.slice(0, PROBLEMS_SHOWN),
    ].join("\n")),
    conflicts.length > 0 && line("现在用的版本有了变化，和您的草稿改了同一处。处理以后才能发布。",
      mergeButton("处理冲突", "/draft/merge", "对方")),
    folder_edited && line("服务器上的知识包文件夹改过了，这些改动还没有启用。",
      mergeButton("并入我的草稿", "/draft/folder", "文件夹里")),
  ];
}

/** Read the draft's state again, show it, and return it. */
export async function refreshStatus() {
  const draft = await get(url("/draft"));
  const { number } = draft.version;
  const changes = Object.keys(draft.changed).length;
  fill(byId("bench-status"),
    el("span", {}, number ? `现在用的是第 ${number} 版` : "还没有发布过"),
    changes
      ? el("a", { class: "badge warning", href: "/workbench/publish" }, `草稿里有 ${changes} 个文件的改动未发布`)
      : el("span", { class: "badge" }, "草稿没有改动"));
  fill(byId("bench-alarm"), alarms(draft));
  return draft;
}

onLapsedLogin(renewLogin);

export const firstStatus = refreshStatus();
attempt(() => firstStatus);
document.addEventListener("draftchange", () => attempt(refreshStatus));
