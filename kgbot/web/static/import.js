// Importing a file into the diary: it is previewed, then stored, and can be withdrawn later.
// The server keeps no file, so each answer or change of mind sends it again.

import { api, get, recordUrl } from "./api.js";
import { attempt, button, byId, confirmed, el, fill, focusOn, notify, table } from "./dom.js";
import { dates, moment, taken } from "./format.js";
import { SELF } from "./record.js";

const USES = { "": "都不是", time: "日期或时间", glucose: "血糖" };
const UNITS = ["mmol/L", "mg/dL"];

export function offerImport(period) {
  const form = byId("import");
  const notice = form.querySelector(".notice");
  const result = byId("import-result");
  const history = byId("imports");
  let latest = 0;

  function showResult(...parts) {
    fill(result, parts);
    result.hidden = !result.childElementCount;
  }

  const preview = (file, answers) => attempt(async () => {
    const request = ++latest;
    const again = (more) => preview(file, { ...answers, ...more });
    const [focused, confirm] = [document.activeElement.id, byId("import-confirm")];
    if (confirm) confirm.disabled = true; // it would store what the earlier choices gave
    notify(notice, `正在读 ${file.name}…`, "");
    try {
      const found = await api("POST", recordUrl("/record/import/preview", answers), file);
      if (request !== latest) return;
      showResult(examples(found), unread(found), reading(found, again, result.querySelector("details")?.open),
        el("div", { class: "fields" },
          button({ onclick: cancel }, "取消"),
          button({ id: "import-confirm", class: "primary", disabled: !found.added, onclick: () => store(file, answers) }, "确认导入")));
      notify(notice, `还没有导入，请先核对。${owners(found)}${found.message}`, found.unread_count ? "warning" : "");
      if (focused.startsWith("import-use")) byId(focused)?.focus();
    } catch (error) {
      if (request !== latest) return;
      const ask = error.body?.ask;
      if (!ask) throw error;
      notify(notice, error.message, "warning");
      showResult(el("div", { class: "row", role: "group", "aria-label": "请选一个" },
        ask.choices.map(({ value, label }) => button({ onclick: () => again({ [ask.option]: value }) }, label))));
      result.querySelector("button").focus();
    }
  }, notice);

  function cancel() {
    latest++;
    showResult();
    notify(notice, "没有导入。", "");
    form.elements.file.focus();
  }

  const store = (file, answers) => attempt(async () => {
    showResult();
    notify(notice, `正在导入 ${file.name}…`, "");
    const report = await api("POST", recordUrl("/record/import", { ...answers, name: file.name }), file);
    if (!report.people.includes(period.person)) period.person = report.people[0];
    await Promise.all([period.cover(report.first, report.last), listImports()]);
    showResult(unread(report), el("a", { class: "button", href: "#trend" }, "看血糖走势"));
    notify(notice, owners(report) + report.message, report.unread_count ? "warning" : "done");
    focusOn(notice);
  }, notice);

  async function listImports() {
    const made = await get(recordUrl("/record/imports"));
    history.hidden = !made.length;
    fill(history.querySelector("ul"), made.map((each) => {
      const name = each.name || "没有名字的文件";
      return el("li", {},
        el("div", {},
          el("p", {}, el("b", {}, name)),
          el("p", { class: "hint" }, `${each.count} 条，${dates({ start: each.first, end: each.last })}`),
          el("p", { class: "hint" }, `${moment(each.at)} 导入`)),
        button({ class: "quiet", "aria-label": `撤回 ${name}`, onclick: () => withdraw(each, name) }, "撤回"));
    }));
  }

  const withdraw = ({ id, count }, name) => attempt(async () => {
    if (!(await confirmed(`撤回 ${name}，删除它导入的 ${count} 条记录？`, "撤回"))) return;
    const { removed } = await api("DELETE", recordUrl(`/record/imports/${id}`));
    showResult();
    await Promise.all([period.load(), listImports()]);
    notify(notice, `已撤回，删除了 ${removed} 条。`, "done");
    focusOn(notice);
  }, notice);

  form.elements.file.addEventListener("change", ({ target }) => {
    const [file] = target.files;
    target.value = ""; // so that the same file can be chosen again, once mended
    if (!file) return;
    showResult();
    preview(file, { person: period.query.person });
  });
  attempt(listImports, notice);
}

/** The message itself names relatives. */
const owners = ({ people }) => (people.join() === SELF ? "记在我自己名下。" : "");

function examples({ examples: shown, people }) {
  const whose = ({ person }) => people.some((each) => each !== SELF) && person;
  const when = (each) => [taken(each), el("p", { class: "hint" }, [whose(each), each.meal].filter(Boolean).join(" "))];
  return shown.length > 0 && table("读到的记录举例", ["时间", "mmol/L"], shown.map((each) => [when(each), each.text]));
}

/** Which columns and unit were read, and the controls that change them. */
function reading({ tables, units }, again, isOpen) {
  const columns = tables.flatMap(({ sheet, columns: own }) =>
    own.filter((column) => column.use || column.examples.length).map((column) => ({ ...column, sheet })));
  const name = ({ sheet, heading, number }) => `${sheet} ${heading || `第 ${number} 列`}`.trim();
  const named = (use) => [...new Set(columns.filter((column) => column.use === use).map(name))].join("、");
  const choice = (id, options, chosen, onchange) => el("select", { id: `import-use-${id}`, onchange },
    options.map(([value, label]) => el("option", { value, selected: value === chosen }, label)));
  const chosen = (use) => columns.map(({ number }) => number).filter((n) => byId(`import-use-${n}`).value === use).join();
  const rechoose = () => again({ time_columns: chosen("time") || "none", glucose_columns: chosen("glucose") || "none" });
  return [
    el("p", { class: "hint" }, `时间读自：${named("time")}。血糖读自：${named("glucose")}。表里的单位：${units.join("、")}。`),
    el("details", { open: isOpen },
      el("summary", {}, "读得不对？改列或单位"),
      el("div", { class: "stack tight" },
        columns.map((column) => el("label", {},
          el("span", {}, name(column), " ", el("span", { class: "hint" }, column.examples.join("、"))),
          choice(column.number, Object.entries(USES), column.use, rechoose))),
        el("label", {}, "表里没写单位时，按",
          choice("unit", UNITS.map((unit) => [unit, unit]), units[0], ({ target }) => again({ unit: target.value }))))),
  ];
}

function unread({ unread: rows, unread_count: count }) {
  return count > 0 && [
    el("h3", {}, "这些行读不了"),
    el("ul", { class: "unread scroll", tabindex: 0 }, rows.map(({ sheet, row, cause }) =>
      el("li", {}, el("b", {}, `${sheet} 第 ${row} 行：`), cause))),
    count > rows.length && el("p", { class: "hint" }, `共 ${count} 行，只列出前 ${rows.length} 行。`),
  ];
}
