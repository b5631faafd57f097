/** The page's strings. The server sends the catalog's messages as lists of parts. */

/** @typedef {{arg: string, cases?: Record<string, Part[]>, default?: string}} Slot */
/** @typedef {string | Slot} Part */
/** @typedef {Record<string, string | number>} Args */

export const catalog = {
  language: "en",
  /** Each language's own name. @type {Record<string, string>} */
  languages: {},
  /** @type {Record<string, Part[]>} */
  messages: {},
  tone: "grim",
};

/** @param {string} language a tag such as `pl-PL`; the server picks the closest that it has */
export async function loadWords(language) {
  const reply = await fetch(`/words/${encodeURIComponent(language)}`);
  Object.assign(catalog, await reply.json());
  document.documentElement.lang = catalog.language;
}

/**
 * A message in this device's language and the room's tone.
 * @param {string} key
 * @param {Args} [args]
 */
export function t(key, args = {}) {
  const parts = catalog.messages[`${key}--${catalog.tone}`] ?? catalog.messages[key];
  if (!parts) console.error(`The catalog has no message ${key}.`);
  return parts ? join(parts, args) : key;
}

/** "A, B and C". @param {string[]} items */
export function list(items) {
  return new Intl.ListFormat(catalog.language).format(items);
}

/**
 * @param {Part[]} parts
 * @param {Args} args
 * @returns {string}
 */
function join(parts, args) {
  return parts.map((part) => (typeof part === "string" ? part : fill(part, args))).join("");
}

/**
 * @param {Slot} slot
 * @param {Args} args
 */
function fill({ arg, cases, default: other }, args) {
  const value = args[arg] ?? "";
  if (!cases) return isolated(String(value));
  const plural = typeof value === "number" && new Intl.PluralRules(catalog.language).select(value);
  return join(cases[value] ?? cases[plural || ""] ?? cases[other ?? ""] ?? [], args);
}

/** A right-to-left name must not reorder the sentence around it. @param {string} text */
function isolated(text) {
  return /[\u0590-\u08ff]/.test(text) ? `\u2068${text}\u2069` : text;
}
