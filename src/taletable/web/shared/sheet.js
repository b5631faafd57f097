/** A sheet of paper that opens over the page. */

import { el } from "./dom.js";
import { button, iconButton } from "./parts.js";
import { t } from "./words.js";

export function createSheet() {
  /** @type {HTMLDialogElement} */
  const element = el("dialog", {
    class: "sheet paper",
    onclick: (event) => event.target === element && element.close(),
    onclose: () => element.open || element.replaceChildren(),
  });

  /** @param {string} title @param {(Node | Node[] | false | null | undefined)[]} content */
  function open(title, ...content) {
    const close = iconButton("close", t("shell-close"), () => element.close());
    const header = el("header", {}, el("h2", {}, title), close);
    element.setAttribute("aria-label", title);
    element.replaceChildren(el("div", { class: "stack" }, header, ...content));
    if (!element.open) element.showModal();
    else close.focus();
  }

  return { element, open, close: () => element.close() };
}

/** A sheet that leaves the page when it closes. @type {ReturnType<typeof createSheet>["open"]} */
export function openSheet(title, ...content) {
  closeSheet();
  const { element, open } = createSheet();
  element.addEventListener("close", () => element.remove());
  document.body.append(element);
  open(title, ...content);
}

export function closeSheet() {
  for (const sheet of document.querySelectorAll("body > dialog")) {
    if (sheet instanceof HTMLDialogElement) sheet.close();
  }
}

/** Ask before something that cannot be taken back. @param {string} question @param {string} yes @param {() => unknown} act */
export function confirmFirst(question, yes, act) {
  const agree = () => {
    closeSheet();
    act();
  };
  openSheet(
    question,
    button(yes, agree, { kind: "danger" }),
    button(t("shell-cancel"), closeSheet),
  );
}
