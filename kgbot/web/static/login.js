// Logging in and registering. Once either succeeds, the server sends this address onward.

import { api, get } from "./api.js";
import { byId, fill, notify, onSubmit } from "./dom.js";
import { offerToShowPasswords, requireSame } from "./passwords.js";

const QUOTED = 12; // characters

const form = byId("credentials");

/** On a shared device the guest may have been someone else, so a login keeps nothing unasked. */
function offerToKeep([latest]) {
  if (!latest) return;
  const option = byId("keep-chats");
  const opening = [...latest.opening].slice(0, QUOTED).join("");
  fill(option.lastChild, `刚才的对话（“${opening}…”）是我问的，存进我的账号`);
  option.firstChild.checked = location.pathname === "/register";
  option.hidden = false;
}

get("/api/conversations").then(offerToKeep, () => {});
if (location.hash === "#erased") notify(byId("page-notice"), "您的账号和全部资料已经删除。", "done");
offerToShowPasswords(form);
onSubmit(form, async ({ name, password, repeated, invitation, keep_chats: keep }) => {
  requireSame(password, repeated);
  await api("POST", form.action, { name, password, invitation, keep_chats: Boolean(keep) });
  location.replace(location.pathname + location.search);
});
