// What has been typed into a form outlasts the page, for this account and this tab only.

import { kept } from "./draft.js";

const TEXT_FIELDS = "textarea[name], input[name]:not([type=hidden], [type=checkbox], [type=radio], [type=file], [type=password])";

/** Fields that come and go say in `data-of` what they belong to. */
const keyOf = (field) => [field.dataset.of, field.name].join(" ");

/** Until the form is reset. `restore` is for fields that are added later. */
export function keepTyped(form, name) {
  const store = kept(`typed-${name}`);

  function save() {
    const texts = store.read() ?? {};
    for (const field of form.querySelectorAll(TEXT_FIELDS)) {
      if (field.value === field.defaultValue) delete texts[keyOf(field)];
      else texts[keyOf(field)] = { opened: field.defaultValue, typed: field.value };
    }
    store.write(texts);
  }

  /** With the text that was edited, so that a colleague's change since then is not passed over. */
  function restore(within) {
    const texts = store.read() ?? {};
    for (const field of within.querySelectorAll(TEXT_FIELDS)) {
      const text = texts[keyOf(field)];
      if (text) Object.assign(field, { defaultValue: text.opened, value: text.typed });
    }
  }

  form.addEventListener("input", save);
  form.addEventListener("reset", store.clear);
  restore(form);
  return { restore };
}
