// 我的档案: what kgbot remembers of the patient and of each relative, and the form that corrects it.

import { api, get, recordUrl } from "./api.js";
import { announce, attempt, button, byId, confirmed, el, fill, focusOn } from "./dom.js";
import { day } from "./format.js";
import { editItem, itemName } from "./item-editor.js";
import { SELF, grouped, isReadOnly, ownerName, personLabel } from "./record.js";
import { loadTargets, showTargets } from "./targets.js";

async function show() {
  const [profile, targets] = await Promise.all([get(recordUrl("/profile")), loadTargets()]);
  showTargets(targets);
  fill(byId("people"), [...new Set([SELF, ...profile.people])].map((p) => personCard(profile, p)));
}

function personCard(profile, person) {
  const groups = grouped(profile, person);
  if (!groups.length && person !== SELF) return null;
  return el("section", { class: `card stack ${person === SELF ? "" : "relative"}` },
    el("div", {},
      el("h2", {}, person === SELF ? personLabel(person) : `家人：${person}`),
      person !== SELF && !isReadOnly && el("p", { class: "hint" }, `只在问到${person}时参考，不会算在您身上。`)),
    groups.map(([group, items]) => el("div", {},
      el("h3", { class: "group" }, group), el("ul", { class: "items" }, items.map(itemRow)))),
    !groups.length && el("p", { class: "muted" }, "还没有记录。",
      !isReadOnly && "在“问一问”里说到的病情、用药和检查结果会记在这里，也可以点“添加”。"));
}

function itemRow(item) {
  const action = (verb, run) => button(
    { class: "quiet", "aria-label": `${verb}${item.name}`, onclick: () => attempt(() => run(item)) }, verb);
  const isReworded = item.words && !item.text && item.words !== item.name;
  const origin = item.origin !== "chat" ? "自己填写" : isReworded ? `原话“${item.words}”` : "来自对话";
  return el("li", {},
    el("div", {},
      el("p", {}, el("b", {}, item.name), " ", item.text, " ",
        item.stopped && el("span", { class: "badge" }, "已停用"),
        !item.stopped && !item.current && el("span", { class: "badge warning" }, "太久了，不再参考")),
      el("p", { class: "hint" }, `${day(item.time)} · ${origin}`)),
    !isReadOnly && [action("修改", edit), action("删除", remove)]);
}

async function remove(item) {
  if (!(await confirmed(`从${personLabel(item.person)}的档案里删除“${item.name}”？以后回答时不再参考它。`, "删除"))) return;
  await api("DELETE", recordUrl(`/profile/${item.id}`));
  await changed(`已删除${itemName(item)}`);
}

async function changed(news) {
  await show();
  focusOn(byId("people"));
  announce(news);
}

async function edit(item) {
  const saved = await editItem(item);
  if (saved) await changed(`已保存${itemName(saved)}`);
}

if (!isReadOnly) byId("add").addEventListener("click", () => attempt(() => edit(null)));
attempt(() => Promise.all([ownerName(), show()]));
