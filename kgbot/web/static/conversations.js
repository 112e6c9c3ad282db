// One patient's conversations, to read only.

import { get } from "./api.js";
import { attempt, button, byId, el, fill, table } from "./dom.js";
import { localMoment } from "./format.js";
import { isReadOnly, ownerName } from "./record.js";
import { transcript } from "./transcript.js";
import { wrongButton } from "./workbench/mending.js";

const PAGE = 200; // conversations, as the API gives them
const PATH = `/api/patients/${document.body.dataset.patient}/conversations`;

const KINDS = { question: "追问", test: "检查", diagnosis: "待排除", drug: "药物类别" };

/** A button that gives way to what it fetches. */
function more(label, fetchNodes) {
  const control = button({ class: "quiet", onclick: () => attempt(async () => control.replaceWith(...await fetchNodes())) }, label);
  return control;
}

async function exchanges(id, query = "") {
  const found = await get(`${PATH}/${id}${query}`);
  const first = found[0].number;
  const earlier = first > 1 ? [more("更早的话", () => exchanges(id, `?before=${first}`))] : [];
  return [...earlier, transcript(found, { action: (one) => isReadOnly && wrongButton(one) })];
}

async function suggestions(id) {
  const { person, suggestions: found } = await get(`${PATH}/${id}/suggestions`);
  const row = ({ name, kind, path }) => [name, KINDS[kind], path.map((edge) => edge.join(" ")).join("；")];
  const about = person === "我" ? "" : `说的是患者的${person}。`;
  return [el("section", { class: "stack tight" },
    el("h3", {}, "接诊时可以考虑"),
    el("p", { class: "hint" }, `${about}由这段对话和档案沿图谱推出，只供医护人员参考，不是诊断或处方，患者看不到。`),
    found.length ? table("接诊时可以考虑", ["项目", "类别", "依据的路径"], found.map(row)) : el("p", {}, "没有可以提示的。"))];
}

function conversation({ id, updated, length, opening }) {
  const body = el("div", { class: "stack" });
  const read = () => body.hasChildNodes() || attempt(async () =>
    fill(body, await exchanges(id), more("接诊时可以考虑什么", () => suggestions(id))));
  return el("details", { class: "card conversation", ontoggle: read },
    el("summary", {}, el("b", {}, opening), el("span", { class: "hint" }, `${localMoment(updated)} · ${length} 问`)),
    body);
}

async function conversations(query = "") {
  const found = await get(PATH + query);
  const earlier = () => conversations(`?${new URLSearchParams({ before: found.at(-1).updated })}`);
  return [...found.map(conversation), ...(found.length === PAGE ? [more("更早的对话", earlier)] : [])];
}

attempt(async () => {
  const [nodes] = await Promise.all([conversations(), ownerName()]);
  fill(byId("conversations"), nodes.length ? nodes : el("p", { class: "card muted" }, "还没有对话。"));
});
