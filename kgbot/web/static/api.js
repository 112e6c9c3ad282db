// Calls to kgbot's API. Every failure is an ApiError whose message can be shown as it is.

const PATIENCE = 30_000; // milliseconds
const UNREACHABLE = "连不上服务器，请检查网络后再试。情况紧急请打 120。";
const TOO_LARGE = "内容太大，服务器没有接收。情况紧急请打 120。";

const page = document.body.dataset;

export class ApiError extends Error {
  name = "ApiError";

  constructor(message, status = 0, body = {}) {
    super(message);
    Object.assign(this, { status, body });
  }
}

let renewLogin = async () => false;

/** `renew` is called when a call is refused, and resolves to whether it is worth making again. */
export const onLapsedLogin = (renew) => (renewLogin = renew);

export async function api(method, path, body) {
  const token = page.csrfToken;
  try {
    return await callOnce(method, path, body);
  } catch (error) {
    const mayHaveLapsed = error.status === 401 || error.status === 403;
    if (!mayHaveLapsed || !await renewLogin(token)) throw error;
    return callOnce(method, path, body);
  }
}

/** A file is sent as it is, and any other body as JSON. */
export async function callOnce(method, path, body) {
  const isFile = body instanceof Blob;
  const controller = new AbortController();
  const timer = isFile ? null : setTimeout(() => controller.abort(), PATIENCE);
  const headers = {
    "X-CSRF-Token": page.csrfToken,
    "Content-Type": isFile ? "application/octet-stream" : "application/json",
  };
  const request = { method, headers, signal: controller.signal, body: isFile ? body : JSON.stringify(body) };
  let response, answer;
  try {
    response = await fetch(path, request);
    const isJson = response.status !== 204 && response.headers.get("Content-Type")?.includes("json");
    answer = isJson ? await response.json() : {};
  } catch {
    throw new ApiError(UNREACHABLE);
  } finally {
    clearTimeout(timer);
  }
  if (response.ok) return answer;
  const reason = answer.detail ?? (response.status === 413 ? TOO_LARGE : UNREACHABLE);
  throw new ApiError(reason, response.status, answer);
}

export const get = (path) => api("GET", path);

/** Take up a session that has changed since the page was loaded. */
export function adoptSession(me) {
  page.csrfToken = me.csrf_token;
  page.account = me.name ?? "";
  page.role = me.role;
}

/** An address within the record that this page shows. */
export function recordUrl(path, query = {}) {
  const given = Object.entries({ patient: page.patient, ...query }).filter(([, value]) => value);
  return `/api${path}?${new URLSearchParams(given)}`;
}
