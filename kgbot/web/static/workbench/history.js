// The History page: every version, what it changed, and the way back to it.

import { api, get } from "../api.js";
import { attempt, button, byId, confirmed, el, fill } from "../dom.js";
import { byline, url } from "./draft.js";
import { fileChanges } from "./file-changes.js";
import { refreshStatus } from "./frame.js";

async function takeIntoDraft(version) {
  const { stamp, changed } = await refreshStatus();
  const question = `用第 ${version} 版替换草稿？草稿里没发布的改动会被换掉。`;
  if (Object.keys(changed).length && !await confirmed(question, "替换")) return;
  await api("DELETE", url("/draft", { seen: stamp, version }));
  location.assign("/workbench/edit");
}

async function show(versions) {
  const version = versions.find(({ number }) => `#${number}` === location.hash) ?? versions[0];
  const { number, parent, reason } = version;
  const isNewest = version === versions[0];
  const changes = await get(url(`/versions/${number}`));
  fill(byId("versions"), versions.map((one) => el("li", {},
    el("a", { href: `#${one.number}`, "aria-current": one === version && "true" },
      el("span", {}, `第 ${one.number} 版 `, one === versions[0] && el("span", { class: "badge good" }, "正在使用")),
      el("span", { class: "reason" }, one.reason), el("span", { class: "hint" }, byline(one))))));
  fill(byId("version"),
    el("header", { class: "row spread" },
      el("div", {}, el("h2", {}, `第 ${number} 版`),
        el("p", { class: "hint" }, byline(version), parent !== null && parent !== number - 1 && `，内容同第 ${parent} 版`)),
      el("div", { class: "row" },
        el("a", { class: "button quiet", href: url(`/versions/${number}/zip`), download: true }, "下载"),
        !isNewest && [
          button({ class: "quiet", onclick: () => attempt(() => takeIntoDraft(number)) }, "取到草稿"),
          el("a", { class: "button", href: `/workbench/publish?restore=${number}` }, "恢复到这一版"),
        ],
        number > 0 && el("a", { class: "button", href: `/workbench/publish?undo=${number}` }, "撤回这一版"))),
    el("p", { class: "hint" }, number > 0 && "“撤回”只去掉这一版的改动，别的版本不受影响。",
      !isNewest && "“恢复”会撤掉这一版之后的所有改动和审核。"),
    el("p", {}, reason),
    version.confirmed && el("p", { class: "notice warning" }, `发布时确认过：\n${version.confirmed}`),
    el("div", {}, fileChanges(changes)));
}

attempt(async () => {
  const versions = await get(url("/versions"));
  byId(versions.length ? "history" : "empty").hidden = false;
  if (!versions.length) return;
  addEventListener("hashchange", () => attempt(() => show(versions)));
  await show(versions);
});
