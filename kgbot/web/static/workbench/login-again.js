// When the login has lapsed, ask for the password over the page, so that nothing on it is lost.

import { callOnce } from "../api.js";
import { el, onSubmit } from "../dom.js";

const page = document.body.dataset;
let renewing;

/** Only the page's own account can go on. Another has to leave the page, which stays covered. */
function askPassword() {
  const form = el("form", { class: "stack" },
    el("h2", { id: "login-title" }, "登录已经过期"),
    el("p", { class: "muted" }, "您写的内容都还在。输入密码，就接着刚才的做。"),
    el("label", {}, "用户名", el("input", { name: "name", value: page.account, readonly: true, autocomplete: "username" })),
    el("label", {}, "密码", el("input", { name: "password", type: "password", required: true, autofocus: true, autocomplete: "current-password" })),
    el("p", { class: "notice", role: "alert" }),
    el("div", { class: "row spread" },
      el("a", { href: `/login?next=${location.pathname}` }, "换一个账号"),
      el("button", { class: "primary" }, "登录")));
  const dialog = el("dialog", { id: "login-again", "aria-labelledby": "login-title" }, form);
  dialog.addEventListener("close", () => dialog.isConnected && dialog.showModal());
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => onSubmit(form, async ({ password }) => {
    page.csrfToken = (await callOnce("GET", "/api/me")).csrf_token; // of whatever cookie is there now
    const me = await callOnce("POST", "/api/login", { name: page.account, password });
    dialog.close();
    dialog.remove();
    resolve(me);
  }));
}

async function renew() {
  const me = await callOnce("GET", "/api/me"); // they may have logged in again in another tab
  page.csrfToken = (me.name === page.account ? me : await askPassword()).csrf_token;
}

/** Resolves to whether there is a newer login than the one whose token was refused. */
export async function renewLogin(refusedToken) {
  await (renewing ??= renew().finally(() => (renewing = null)));
  return page.csrfToken !== refusedToken;
}
