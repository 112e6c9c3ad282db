// Importing a file into the diary. What is ambiguous is asked, and the file sent again.

import { api, recordUrl } from "./api.js";
import { attempt, button, byId, el, fill, notify } from "./dom.js";

export function offerImport(period) {
  const form = byId("import");
  const notice = form.querySelector(".notice");
  const result = byId("import-result");

  function showResult(...parts) {
    fill(result, parts);
    result.hidden = !result.childElementCount;
    result.scrollIntoView({ block: "nearest" });
  }

  const upload = (file, answers) => attempt(async () => {
    showResult();
    notify(notice, `正在导入 ${file.name}…`, "");
    try {
      const report = await api("POST", recordUrl("/record/import", answers), file);
      period.person = answers.person ?? period.person;
      if (report.first) await period.cover(report.first, report.last);
      notify(notice, report.message, report.unread_count ? "warning" : "done");
      showResult(unread(report), report.first && el("a", { class: "button", href: "#trend" }, "看血糖走势"));
    } catch (error) {
      const ask = error.body?.ask;
      if (!ask) throw error;
      notify(notice, error.message, "warning");
      showResult(el("div", { class: "row", role: "group", "aria-label": "请选一个" }, ask.choices.map(({ value, label }) =>
        button({ onclick: () => upload(file, { ...answers, [ask.option]: value }) }, label))));
      result.querySelector("button").focus();
    }
  }, notice);

  form.elements.file.addEventListener("change", ({ target }) => {
    const [file] = target.files;
    target.value = ""; // so that the same file can be chosen again, once mended
    if (file) upload(file, { person: period.query.person });
  });
}

function unread({ unread: rows, unread_count: count }) {
  return count > 0 && [
    el("h3", {}, "这些行没有导入"),
    el("ul", { class: "unread scroll", tabindex: 0 }, rows.map(({ sheet, row, cause }) =>
      el("li", {}, el("b", {}, `${sheet} 第 ${row} 行：`), cause))),
    count > rows.length && el("p", { class: "hint" }, `共 ${count} 行，只列出前 ${rows.length} 行。`),
  ];
}
