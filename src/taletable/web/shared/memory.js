/** What this device remembers. A browser may refuse storage, and then the tab alone remembers. */

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(key, otherwise) {
  if (unsaved.has(key)) return /** @type {T} */ (unsaved.get(key));
  try {
    return JSON.parse(localStorage.getItem(`taletable:${key}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} key
 * @param {unknown} value `null` forgets
 */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(`taletable:${key}`);
    else localStorage.setItem(`taletable:${key}`, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    if (value === null) unsaved.delete(key);
    else unsaved.set(key, value);
  }
}

/** All that this device holds for a room, oldest first. @param {string} code */
export function tokens(code) {
  return recall(`tokens:${code}`, /** @type {string[]} */ ([]));
}

/**
 * A tab's own token is in its history, which outlives a reload and which no other tab can change.
 * @param {string} code
 * @returns {string | undefined}
 */
export function tabToken(code) {
  return history.state?.token ?? tokens(code)[0];
}

/** Make a token this tab's, and one of the device's. @param {string} code @param {string} token */
export function holdToken(code, token) {
  history.replaceState({ token }, "");
  holdBeside(code, token);
  remember("room", code);
}

/** @param {string} code @param {string} token */
export function dropToken(code, token) {
  if (history.state?.token === token) history.replaceState(null, "");
  const left = tokens(code).filter((other) => other !== token);
  remember(`tokens:${code}`, left.length ? left : null);
}

/** Hold one more player's token. Returns whether it is new. @param {string} code @param {string} token */
export function holdBeside(code, token) {
  const held = tokens(code);
  remember(`tokens:${code}`, [...new Set([...held, token])]);
  return !held.includes(token);
}
