// What a message changed in the record, beneath its reply: each change can be undone or corrected.

import { api, get } from "./api.js";
import { announce, attempt, button, byId, el, fill, focusOn, notify } from "./dom.js";
import { editEntry, entryName, when } from "./entry-editor.js";
import { day } from "./format.js";
import { editItem, itemName } from "./item-editor.js";
import { isDanger, replyCard } from "./reply.js";

const MOST_UNFOLDED = 3;
const ACTIONS = { added: "已记下", replaced: "已改为", removed: "已去掉" };

const panels = new WeakMap(); // by their nodes
let isDue = false;
let latestRequest = 0;

/** The reply's card, with a place for its changes. */
export function withNoted(card, { conversation, number, saved }) {
  if (!saved || document.body.dataset.role !== "patient" || !byId("entry-editor")) return card;
  const panel = new Panel(conversation, number);
  panels.set(panel.node, panel);
  card.querySelector(".reply-body").after(panel.node);
  if (!isDue) setTimeout(() => refresh().catch(() => {})); // once for a whole transcript
  isDue = true;
  return card;
}

/** A later message may have overtaken an earlier one's changes, so all are shown afresh. */
async function refresh() {
  isDue = false;
  const request = ++latestRequest;
  const onPage = [...document.querySelectorAll(".noted")].map((node) => panels.get(node));
  const conversation = onPage.at(-1)?.conversation;
  if (!conversation) return;
  const changes = await get(`/api/conversations/${conversation}/changes`);
  if (request !== latestRequest) return;
  for (const panel of onPage.filter((each) => each.conversation === conversation)) {
    panel.show(changes.filter(({ turn }) => turn === panel.number));
  }
}

const nameOf = ({ entry, item }) => (entry ? entryName(entry) : itemName(item));

class Panel {
  #list = el("div");
  #notice = el("p", { class: "notice", role: "alert" });
  #advice = el("div", { hidden: true });
  #shown = "";
  node = el("div", { class: "noted stack tight", role: "group", "aria-label": "这条消息记下的", hidden: true },
    this.#list, this.#notice, this.#advice);

  constructor(conversation, number) {
    Object.assign(this, { conversation, number });
  }

  show(changes) {
    if (this.#shown === JSON.stringify(changes)) return;
    this.#shown = JSON.stringify(changes);
    this.node.hidden = !changes.length;
    const rows = el("ul", { class: "items" }, changes.map((change) => this.#row(change)));
    fill(this.#list, changes.length > MOST_UNFOLDED ? this.#folded(changes, rows) : rows);
  }

  #folded(changes, rows) {
    const count = (wanted) => changes.filter(({ state }) => state === wanted).length;
    const [done, undone] = [count("done"), count("undone")];
    const open = this.#list.querySelector("details")?.open;
    return [
      el("div", { class: "row spread" },
        el("p", {}, [done && `记下了 ${done} 项`, undone && `撤销了 ${undone} 项`].filter(Boolean).join("，") || "这些后来都改过"),
        done + undone > 0 && this.#control(done ? "全部撤销" : "全部恢复", "", () => this.#set(done > 0, null, "这条消息记下的"))),
      el("details", { open }, el("summary", {}, "逐项查看、修改"), rows),
    ];
  }

  #row(change) {
    const { action, state, place, entry, item } = change;
    const name = nameOf(change);
    const status = { done: ACTIONS[action], undone: "已撤销", overtaken: "后来改过或删除了" }[state];
    const isStruck = state === "overtaken" || (state === "undone") !== (action === "removed");
    const verb = state === "undone" ? "恢复" : "撤销";
    return el("li", {},
      el("div", {},
        el("p", {}, el(isStruck ? "s" : "b", {}, name)),
        el("p", { class: "hint" }, [status, entry ? when(entry) : item.unit && day(item.time)].filter(Boolean).join(" · "))),
      el("div", {},
        state === "done" && action !== "removed" && this.#control("修改", name, () => this.#correct(change)),
        state !== "overtaken" && this.#control(state === "undone" && action === "removed" ? "再去掉" : verb, name,
          () => this.#set(state === "done", place, name))));
  }

  #control(verb, name, action) {
    return button({ class: "quiet", "aria-label": `${verb} ${name}`.trim(), onclick: () => attempt(action, this.#notice) }, verb);
  }

  async #set(undone, place, name) {
    const path = `/api/conversations/${this.conversation}/turns/${this.number}/changes`;
    await api("PUT", path, { undone, place }).finally(refresh);
    focusOn(this.node);
    announce(`${undone ? "已撤销" : "已恢复"}：${name}`);
  }

  /** A figure that is corrected to a dangerous one gets its first aid here. */
  async #correct({ entry, item }) {
    const result = entry ? await editEntry(entry) : await editItem(item).then((edited) => edited && { item: edited });
    if (!result) return;
    const { advice, saved = true } = result;
    this.#advice.hidden = !(advice && isDanger(advice));
    fill(this.#advice, !this.#advice.hidden && replyCard(advice, { saved }));
    notify(this.#notice, saved ? `已改为${nameOf(result)}` : "这次修改可能没有保存，请稍后再看。", saved ? "done" : "error");
    focusOn(this.#advice.hidden ? this.node : this.#advice);
    if (!this.#advice.hidden) this.#advice.scrollIntoView({ block: "start" });
    await refresh();
  }
}
