/** The room's code and QR code. */

import { picture } from "../shared/art.js";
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

/** @param {import("../room/page.js").About} about */
export function tvHint({ code }) {
  const link = { class: "button plain", href: `/r/${code}/tv`, target: "_blank" };
  return el(
    "div",
    { class: "invite-tv quiet" },
    el("p", {}, t("invite-tv")),
    el("a", link, picture("icon-tv"), t("invite-tv-open")),
  );
}
