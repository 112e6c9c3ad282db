// Logging in and registering. Once either succeeds, the server sends this address onward.

import { api } from "./api.js";
import { byId, notify, onSubmit } from "./dom.js";
import { offerToShowPasswords, requireSame } from "./passwords.js";

const form = byId("credentials");

if (location.hash === "#erased") notify(byId("page-notice"), "您的账号和全部资料已经删除。", "done");
offerToShowPasswords(form);
onSubmit(form, async ({ name, password, repeated }) => {
  requireSame(password, repeated);
  await api("POST", form.action, { name, password });
  location.replace(location.pathname + location.search);
});
