// Build and change the page. Strings always become text nodes, never markup.

export const byId = (id) => document.getElementById(id);

const isShown = (value) => value !== null && value !== undefined && value !== false;
const present = (children) => children.flat(Infinity).filter((c) => isShown(c) && c !== "");

function build(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.replace(/^on/, ""), value);
    else if (isShown(value)) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...present(children));
  return node;
}

/** el("p", {class: "hint", onclick: f}, "text", child, [more], condition && child) */
export const el = (tag, attributes = {}, ...children) =>
  build(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const fill = (node, ...children) => node.replaceChildren(...present(children));

export const icon = (name) =>
  svg("svg", { class: "icon", "aria-hidden": "true" }, svg("use", { href: `#icon-${name}` }));

export const button = (attributes, ...children) =>
  el("button", { type: "button", ...attributes }, children);

/** A table whose rows are headed by their first cell. */
export function table(caption, headings, rows) {
  const row = ([first, ...rest]) =>
    el("tr", {}, el("th", { scope: "row" }, first), rest.map((cell) => el("td", {}, cell)));
  return el("table", {},
    el("caption", { class: "unseen" }, caption),
    el("thead", {}, el("tr", {}, headings.map((name) => el("th", { scope: "col" }, name)))),
    el("tbody", {}, rows.map(row)));
}

/** Tell a screen reader, without moving the focus. */
export const announce = (text) => fill(byId("announcer"), el("p", {}, text));

/** Move the focus to something that is not a control, without scrolling. */
export function focusOn(node) {
  node.tabIndex = -1;
  node.focus({ preventScroll: true });
}

/** Show text in a `.notice`; the kind is error, warning or done. No text clears it. */
export function notify(notice, text = "", kind = "error") {
  notice.className = `notice ${kind}`;
  notice.textContent = text;
  if (text) notice.scrollIntoView({ block: "nearest" });
}

/** Run an action, and show its failure in the notice: by default, the page's own. */
export async function attempt(action, notice = byId("page-notice")) {
  notify(notice);
  try {
    await action();
  } catch (error) {
    if (error.name !== "ApiError") throw error;
    notify(notice, error.message);
  }
}

/** Handle a form, one submission at a time. The action gets its fields and its notice. */
export function onSubmit(form, action) {
  const notice = form.querySelector(".notice");
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.getAttribute("aria-busy") === "true") return;
    form.setAttribute("aria-busy", "true");
    await attempt(() => action(Object.fromEntries(new FormData(form)), notice), notice)
      .finally(() => form.removeAttribute("aria-busy"));
  });
}

/** The second half of a double click must not press whatever lay under a dialog. */
function dropIfRepeated(event) {
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Handle the form of a dialog, if the page has it. Returns a function that opens the dialog at a
 * field, and resolves to what `save` returned, or to nothing if the dialog was cancelled.
 */
export function dialogForm(dialog, save) {
  if (!dialog) return null;
  let result;
  dialog.querySelector(".cancel").addEventListener("click", () => dialog.close());
  onSubmit(dialog.querySelector("form"), async (fields) => {
    result = await save(fields);
    dialog.close();
    addEventListener("click", dropIfRepeated, { capture: true, once: true });
  });
  return (field) => {
    result = undefined;
    notify(dialog.querySelector(".notice"));
    dialog.showModal();
    field.focus();
    return new Promise((resolve) => dialog.addEventListener("close", () => resolve(result), { once: true }));
  };
}

/** Ask before something that cannot be undone. Resolves to true if the reader agrees. */
export function confirmed(question, verb) {
  const dialog = el("dialog", { "aria-labelledby": "confirm-question" },
    el("form", { method: "dialog", class: "stack" },
      el("h2", { id: "confirm-question" }, question),
      el("div", { class: "fields" },
        el("button", { autofocus: true }, "取消"),
        el("button", { class: "destructive primary", value: "yes" }, verb))));
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => {
    dialog.remove();
    resolve(dialog.returnValue === "yes");
  }));
}
