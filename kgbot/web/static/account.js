// The account page: logging out, the password, who has read the record, and erasing it.

import { adoptSession, api, get } from "./api.js";
import { attempt, byId, confirmed, el, fill, notify, onSubmit, table } from "./dom.js";
import { localMoment } from "./format.js";
import { forget } from "./kept.js";
import { offerToShowPasswords, requireSame } from "./passwords.js";

const leave = (method, path) => () => attempt(async () => {
  await api(method, path);
  forget();
  location.replace("/");
});

async function changePassword({ password, new_password, repeated }, notice) {
  requireSame(new_password, repeated);
  adoptSession(await api("PUT", "/api/me/password", { password, new_password }));
  byId("password").reset();
  notify(notice, "密码已经修改，其他设备需要重新登录。", "done");
}

async function erase({ password }) {
  if (!(await confirmed("确定删除账号和全部资料？删除后不能恢复。", "永久删除"))) return;
  await api("POST", "/api/patients/me/erase", { password });
  forget();
  location.replace("/login#erased");
}

async function acceptInvitation({ invitation }) {
  const { clinic_name: name } = await api("POST", "/api/me/invitation", { invitation });
  fill(byId("invitation"), el("p", { class: "notice done", role: "status" }, `已关联门诊档案“${name}”。`),
    el("a", { class: "button", href: "/diary" }, "看血糖日记"));
}

/** One look at a page is several readings, so those of the same minute are shown once. */
async function showAccesses() {
  const readings = (await get("/api/patients/me/access-log"))
    .map(({ at, clinician, action }) => [localMoment(at), clinician, action.includes("/api/") ? "打开档案或对话" : action]);
  const rows = [...new Map(readings.map((row) => [row.join(), row])).values()];
  const cells = ([time, clinician, what]) => [time, [clinician, el("p", { class: "hint" }, what)]];
  fill(byId("accesses"), rows.length
    ? el("div", { class: "scroll", tabindex: 0 }, table("查看记录", ["时间", "医护人员"], rows.map(cells)))
    : el("p", { class: "muted" }, "还没有医护人员看过。"));
}

byId("logout").addEventListener("click", leave("POST", "/api/logout"));
byId("logout-everywhere").addEventListener("click", leave("DELETE", "/api/me/sessions"));
offerToShowPasswords(byId("password"));
onSubmit(byId("password"), changePassword);
if (byId("erase")) {
  onSubmit(byId("erase"), erase);
  onSubmit(byId("invitation"), acceptInvitation);
  attempt(showAccesses);
}
