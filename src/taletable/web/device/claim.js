/** Asking for a seat that was on another phone. Whoever has the controls must agree. */

import { request } from "../shared/api.js";
import { emblem } from "../shared/art.js";
import { el } from "../shared/dom.js";
import { postOnce } from "../shared/entry.js";
import { notify } from "../shared/page.js";
import { closeSheet, openSheet } from "../shared/sheet.js";
import { t } from "../shared/words.js";

/** @import { Member } from "../shared/types.js" */

const POLL_MS = 1500;

/**
 * @param {string} code
 * @param {(token: string) => void} answered the token works if the answer was yes
 * @param {string} [beside] a token that this device holds
 */
export async function askForSeat(code, answered, beside) {
  /** @param {Member} member */
  async function claim({ id }) {
    const { token, claim } = await postOnce(`rooms/${code}/claims`, { member: id, beside });
    const waiting = el("p", { role: "status" }, t("claim-waiting", { number: claim }));
    openSheet(t("claim-title"), waiting);
    while (waiting.isConnected) {
      await new Promise((done) => setTimeout(done, POLL_MS));
      const about = await request(`rooms/${code}`).catch(() => null);
      if (about && !about.claims.includes(claim)) {
        closeSheet();
        return answered(token);
      }
    }
  }

  /** @param {Member} member */
  function choice(member) {
    const onclick = () => claim(member).catch(({ message }) => notify(message));
    const name = el("bdi", {}, member.name ?? t("room-the-host"));
    return el("button", { class: "button", onclick }, emblem(member), name);
  }

  /** @type {{people: Member[]} | undefined} */
  const about = await request(`rooms/${code}`).catch(({ message }) => void notify(message));
  if (!about) return;
  const choices = el("div", { class: "device-choices" }, about.people.map(choice));
  openSheet(t("claim-title"), el("p", {}, t("claim-who")), choices);
}
