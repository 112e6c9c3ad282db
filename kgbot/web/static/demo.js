// The demo's banner, whose buttons enter as the sample patient or clinician.

import { api } from "./api.js";
import { attempt } from "./dom.js";

for (const control of document.querySelectorAll(".demo button")) {
  control.addEventListener("click", () => attempt(async () => {
    await api("POST", `/api/demo/${control.value}`);
    location.assign(control.dataset.start);
  }));
}
