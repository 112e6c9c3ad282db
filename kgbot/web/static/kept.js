// What the chat page keeps across a reload. It lasts as long as the tab and the login do.

const KEY = "chat";
const login = () => document.body.dataset.csrfToken; // known even while the database is down

/** A browser may refuse its storage, or have no room in it. The chat goes on without. */
function ifAllowed(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

export const keep = (state) => ifAllowed(() => sessionStorage.setItem(KEY, JSON.stringify({ ...state, login: login() })));

export const forget = () => ifAllowed(() => sessionStorage.removeItem(KEY));

export function kept() {
  const state = ifAllowed(() => JSON.parse(sessionStorage.getItem(KEY)));
  if (state?.login === login()) return state;
  forget();
  return null;
}
