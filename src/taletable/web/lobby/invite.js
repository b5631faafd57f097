/** The room's code and QR code. */

import { el } from "../shared/dom.js";
import { t } from "../shared/words.js";

/** @param {import("../room/page.js").About} about */
export function createInvite({ code, url }) {
  const { host, hostname } = new URL(url);
  const local = ["localhost", "127.0.0.1", "[::1]"].includes(hostname);
  return el(
    "div",
    { class: "invite" },
    el("img", { src: `/r/${code}/qr.svg`, alt: t("invite-qr", { url }) }),
    el(
      "div",
      {},
      el("p", {}, t("invite-scan")),
      el("p", { class: "invite-host" }, host),
      el("p", {}, t("invite-type")),
      el("p", { class: "invite-code", translate: "no" }, code),
    ),
    local && el("p", { class: "fault" }, t("invite-local")),
  );
}
