// Import a sheet of questions and answers into the draft, and show what became of each row.

import { api } from "../api.js";
import { attempt, byId, el, fill, notify, table } from "../dom.js";
import { url } from "./draft.js";

const OUTCOMES = {
  refused: ["没导入", "error"],
  added: ["新加", "good"],
  updated: ["更新", "good"],
  unchanged: ["没有变", ""],
};

const dialog = byId("form-sheet");
const notice = dialog.querySelector(".notice");

/** What needs the reader's attention comes first. */
const rank = ({ outcome, notes }) => (outcome === "refused" ? 0 : notes.length ? 1 : outcome === "unchanged" ? 3 : 2);

function cellsOf({ place, outcome, question, wordings, notes }) {
  const [name, tone] = OUTCOMES[outcome];
  return [
    place,
    el("span", { class: `badge ${tone}` }, name),
    [question, wordings.length > 0 && el("p", { class: "hint" }, `其他问法：${wordings.join(" | ")}`)],
    notes.map((note) => el("p", {}, `${note}。`)),
  ];
}

function show({ summary, rows, ignored }) {
  const isRefused = rows.some(({ outcome }) => outcome === "refused");
  const isStored = rows.some(({ outcome }) => outcome === "added" || outcome === "updated");
  notify(notice, [
    summary,
    isStored && "已存入草稿，发布以后患者才看得到。内置例句的回复变了的，要在发布时读过并确认。",
    isRefused && "请改好没导入的行，再把整张表导入一次。",
    ignored.length && `没有读：${ignored.join("、")}。`,
  ].filter(Boolean).join(""), isRefused ? "warning" : "done");
  const ordered = [...rows].sort((a, b) => rank(a) - rank(b));
  fill(byId("sheet-rows"), table("每一行的结果", ["行", "结果", "问题", "说明"], ordered.map(cellsOf)));
  byId("sheet-try").hidden = !isStored;
}

function clear() {
  notify(notice);
  fill(byId("sheet-rows"));
  byId("sheet-try").hidden = true;
}

/** `onStored` is called once the draft may have changed. */
export function openSheet(onStored) {
  const input = byId("sheet-file");
  input.onchange = () => attempt(async () => {
    clear();
    notify(notice, "正在导入，并逐条试答……", "done");
    input.disabled = true;
    try {
      show(await api("POST", url("/cards/sheet"), input.files[0]));
    } finally {
      input.disabled = false;
      input.value = "";
    }
    await onStored();
  }, notice);
  byId("sheet-close").onclick = () => dialog.close();
  clear();
  dialog.showModal();
}
