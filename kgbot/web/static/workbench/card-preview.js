// Beside the card form: the logged questions that would get its answer, and the near ones that would not.

import { api } from "../api.js";
import { button, el, fill } from "../dom.js";
import { badge } from "./browse.js";
import { TYPING_PAUSE } from "./card-picker.js";
import { url } from "./draft.js";
import { oneLine, sendBackButton, titles } from "./mending.js";

const INVITATION = "写下问题，这里就会列出患者问过的话里，哪些会得到这条回答。";
const hint = (...children) => el("p", { class: "hint" }, children);

/** `read` gives the form's body, or null while there is no question; `move` lists a line under a field. */
export function cardPreview(section, read, move) {
  let pause, isAsking = false, isStale = false;

  const heading = (status) => el("header", { class: "row spread" },
    el("h2", {}, "患者问过的话"), el("span", { class: "hint", role: "status" }, status));

  function row({ turn, text, times, now, then }, card, isReached) {
    const isTakenBy = (given) => given?.by.some(({ id }) => id === card);
    const other = isReached ? now : then;
    const isNote = isReached && !isTakenBy(then);
    const state = isNote ? `附在${titles(then?.by ?? [])}的回复后面`
      : isTakenBy(other) ? "现在就这样回答"
      : other ? `${isReached ? "现在" : "会"}由${titles(other.by)}回答`
      : isReached ? "现在答不上" : "仍然答不上";
    const listUnder = (field, label) => button({ class: "quiet", onclick: () => move(oneLine(text), field) }, label);
    return el("li", {},
      el("div", {}, el("p", {}, text),
        hint(isReached && !isNote && other && !isTakenBy(other) && [badge("回答会变", "warning"), " "],
          times > 1 && `问过 ${times} 次，`, state,
          now && !isNote && sendBackButton("答错了？", `/turns/${turn}`, text))),
      listUnder("wordings", "加为问法"), !isNote && listUnder("near_misses", "不该这样回答"));
  }

  function view({ card, faults, preview }) {
    const problems = faults.length > 0 && el("p", { class: "notice warning" }, faults.join("\n"));
    if (!preview) return problems;
    const { logged, tried, reaching, reached, near } = preview;
    const part = (id, title, rows, note) => el("div", { id }, el("h3", {}, title), note && hint(note),
      el("ul", { class: "items" }, rows.map((one) => row(one, card, rows === reached))));
    return [
      problems,
      part("card-reached", `会得到这条回答：${reaching} 句`, reached,
        reaching > reached.length && `只列出 ${reached.length} 句：回答会变的、最不像的在前。`),
      part("card-near", `相近，但不会这样回答：${near.length} 句`, near),
      hint(tried < logged ? `从最近的 ${logged} 句话里挑出最像的 ${tried} 句` : `把记下的 ${logged} 句话`,
        "逐句单独试过，不带前后文和档案。看到了哪位患者的话，会记在他的查看记录里。"),
    ];
  }

  /** One call at a time. An answer that the form has moved past is not shown. */
  async function refresh() {
    if (isAsking) return;
    const body = read();
    let content = hint(INVITATION);
    [isAsking, isStale] = [true, false];
    try {
      if (body) content = view(await api("POST", url("/cards/preview"), body));
    } catch (error) {
      if (error.name !== "ApiError") throw error;
      content = el("p", { class: "notice error" }, error.message);
    } finally {
      isAsking = false;
    }
    if (isStale) return refresh();
    fill(section, heading(), content);
    section.removeAttribute("aria-busy");
  }

  function update() {
    isStale = true;
    section.setAttribute("aria-busy", "true");
    section.firstChild.replaceWith(heading("正在试……"));
    clearTimeout(pause);
    pause = setTimeout(refresh, TYPING_PAUSE);
  }

  function start() {
    fill(section, heading());
    update();
  }

  return { start, update };
}
