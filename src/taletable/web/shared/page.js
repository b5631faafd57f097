/** The page as a whole: which screen it shows, and the notices that float over it. */

import { picture } from "./art.js";
import { el } from "./dom.js";
import { t } from "./words.js";

const NOTICE_MS = 6000;
const notices = el("div", { class: "notices", role: "status" });

/** @param {HTMLElement} screen a `main` @param {string} [title] */
export function show(screen, title) {
  document.title = title ? `${title} · Taletable` : "Taletable";
  if (screen.isConnected) return;
  document.querySelector("main")?.replaceWith(screen);
  if (!notices.isConnected) document.body.append(notices);
  scrollTo(0, 0);
}

/**
 * @param {string} text
 * @param {boolean} [lasting] whether it stays until the caller removes it
 */
export function notify(text, lasting) {
  const notice = el("p", { class: "paper" }, text);
  for (const old of notices.children) if (old.textContent === text) old.remove();
  notices.append(notice);
  if (!lasting) setTimeout(() => notice.remove(), NOTICE_MS);
  return notice;
}

export function logo() {
  return el("a", { class: "logo", href: "/", "aria-label": t("shell-home") }, picture("logo"));
}

/** A dead end, with the way out. @param {string} text @param {Node[]} ways */
export function showEnd(text, ...ways) {
  const home = el("a", { class: "button", href: "/" }, t("shell-home"));
  const panel = el("div", { class: "paper stack" }, el("h1", {}, text), ways, home);
  show(el("main", { class: "narrow" }, logo(), panel));
}
