// What the forms that take a password share.

import { ApiError } from "./api.js";

export function offerToShowPasswords(form) {
  const fields = form.querySelectorAll("[type=password]");
  form.querySelector(".show-passwords").addEventListener("change", ({ target }) => {
    for (const field of fields) field.type = target.checked ? "text" : "password";
  });
}

export function requireSame(password, repeated = password) {
  if (password !== repeated) throw new ApiError("两次输入的密码不一样，请再输一遍。");
}
