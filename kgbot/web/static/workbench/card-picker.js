// Pick one of the draft's cards, in a dialog.

import { api, ApiError } from "../api.js";
import { attempt, button, el, fill, onSubmit } from "../dom.js";
import { latestOnly, nothing } from "./browse.js";
import { url } from "./draft.js";

export const TYPING_PAUSE = 400; // milliseconds

/** Resolves to what `submit` returns for the form's fields, or to null if it is closed first. */
export function ask({ title, verb, cancel = "取消", isRoomy = false, submit }, ...content) {
  const form = el("form", { class: "stack", autocomplete: "off" },
    el("h2", {}, title), content, el("p", { class: "notice", role: "alert" }),
    el("div", { class: "row spread" },
      button({ onclick: () => dialog.close() }, cancel), el("button", { class: "primary" }, verb)));
  const dialog = el("dialog", { class: isRoomy && "roomy", "aria-label": title }, form);
  let result = null;
  onSubmit(form, async (fields) => {
    result = await submit(fields);
    dialog.close();
  });
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => {
    dialog.remove();
    resolve(result);
  }));
}

/** Until something is typed, the cards most like `text` are offered. */
export function cardPicker(text) {
  const search = latestOnly((words) => api("POST", url("/cards/search"), { text: words }));
  const list = el("ul", { class: "card-picks" });
  const failure = el("p", { class: "hint", role: "alert" });
  const input = el("input", { type: "search", maxlength: 200, placeholder: "问题里的几个字，或换一种问法", autofocus: true });
  let chosen, pause;

  function item(card) {
    function onclick({ currentTarget }) {
      chosen = card;
      for (const one of list.querySelectorAll("button")) one.setAttribute("aria-pressed", String(one === currentTarget));
    }
    return el("li", {}, button({ "aria-pressed": "false", onclick }, card.question, el("span", { class: "hint" }, card.answer)));
  }

  const show = () => attempt(async () => {
    const words = input.value.trim() || text;
    const cards = await search(words);
    chosen = null;
    list.removeAttribute("aria-busy");
    fill(list, cards.length ? cards.map(item) : nothing(words ? "没有找到。换几个字试试。" : "输入几个字，就会列出来。"));
  }, failure);

  input.addEventListener("input", () => {
    list.setAttribute("aria-busy", "true");
    clearTimeout(pause);
    pause = setTimeout(show, TYPING_PAUSE);
  });
  input.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
  show();
  return {
    nodes: el("div", { class: "stack tight" }, el("label", {}, "找问答", input), list, failure),
    picked() {
      if (!chosen) throw new ApiError("请先在列表里点一条问答。");
      return chosen;
    },
  };
}
