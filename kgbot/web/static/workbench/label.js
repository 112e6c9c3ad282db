// The labelling page: the logged dialogues, and beside them the one that is being labelled.

import { get } from "../api.js";
import { attempt, button, byId, confirmed, el, fill } from "../dom.js";
import { localMoment } from "../format.js";
import { PAGE, badge, latestOnly, nothing, paging, segments } from "./browse.js";
import { utteranceCard } from "./utterance.js";

const API = "/api/workbench";
const FILTERS = { false: "全部对话", true: "标注过的" };

const [getList, getSheet] = [get, get].map(latestOnly);
let list = { labelled: "false", page: 1 };
let chosen = Number(new URLSearchParams(location.hash.slice(1)).get("turn"));

const hasUnsaved = () => Boolean(document.querySelector(".utterance.unsaved"));

async function showList(labelled = list.labelled, page = list.page) {
  const dialogues = await getList(`${API}/labels?labelled=${labelled}&page=${page}`);
  list = { labelled, page };
  segments(byId("filters"), FILTERS, labelled, (next) => attempt(() => showList(next, 1)));
  fill(byId("dialogues"), dialogues.length ? dialogues.map(row) : nothing("没有这样的对话。"));
  paging(byId("dialogue-pages"), page, dialogues.length === PAGE, (next) => attempt(() => showList(labelled, next)));
}

const row = ({ turn, at, opening, length, labelled }) => el("li", {},
  button({ "aria-current": turn === chosen && "true", onclick: () => attempt(() => open(turn)) },
    el("span", { class: "clamped" }, opening),
    el("span", { class: "row tags spread" },
      el("span", { class: "hint" }, `${localMoment(at)} · ${2 * length} 句`),
      labelled > 0 && badge(labelled < 2 * length ? `已标 ${labelled} 句` : "已标完", "good"))));

async function open(turn, wanted) {
  if (hasUnsaved() && !(await confirmed("有改动还没有保存，确定不要了吗？", "不要了"))) return;
  const { utterances, page, length, ...schema } = await getSheet(`${API}/turns/${turn}/labels${wanted ? `?page=${wanted}` : ""}`);
  chosen = turn;
  history.replaceState(null, "", `#turn=${turn}`);
  byId("guide").hidden = true;
  fill(byId("utterances"), utterances.map((one) => utteranceCard(one, schema, () => attempt(showList))));
  paging(byId("turn-pages"), page, page * PAGE < length, (next) => attempt(() => open(turn, next)));
  scrollTo(0, 0);
  await showList();
}

addEventListener("beforeunload", (event) => hasUnsaved() && event.preventDefault());
attempt(() => Promise.all([showList(), chosen && open(chosen)]));
