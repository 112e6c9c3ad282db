// The file in the editor. Unsaved text survives a reload, and is saved before anything else is done.

import { get } from "../api.js";
import { byId, fill } from "../dom.js";
import { kept, merging, url } from "./draft.js";
import { createEditor } from "./editor.js";

export const MANIFEST = "pack.yaml";

export const unsaved = kept("unsaved");
export const file = { path: null, text: "" }; // as the server last gave it
export const editor = createEditor(byId("editor"), noteState);

const isDirty = () => editor.text !== file.text;

function noteState() {
  fill(byId("saved"), isDirty() ? "还没有保存" : "已存入草稿");
  if (isDirty()) unsaved.write({ ...file, typed: editor.text });
  else unsaved.clear();
}

export function show({ path, text, typed = text }) {
  Object.assign(file, { path, text });
  editor.text = typed;
  fill(byId("path"), path);
  byId("rename").hidden = byId("delete").hidden = path === MANIFEST;
  noteState();
}

/** Nothing can be typed while the text is about to be replaced. */
function whileLocked(request) {
  editor.locked = true;
  return request.finally(() => (editor.locked = false));
}

export const open = async (path) => show(await whileLocked(get(url("/draft/file", { path }))));

/** Resolves to whether there was anything to save. */
export async function save() {
  if (!isDirty()) return false;
  const body = { path: file.path, opened: file.text, text: editor.text };
  const saved = await whileLocked(merging("PUT", "/draft/file", body, "别处"));
  await (saved ? show(saved) : open(MANIFEST));
  return true;
}

addEventListener("beforeunload", (event) => isDirty() && event.preventDefault());
