/** Who has a shared device now. Where a game has secrets on screen, a curtain falls in between. */

import { emblem, picture } from "../shared/art.js";
import { el, keep } from "../shared/dom.js";
import { button } from "../shared/parts.js";
import { closeSheet, openSheet } from "../shared/sheet.js";
import { t } from "../shared/words.js";

/** @import { Visit } from "../shared/visit.js" */

/** The second half of a double tap must not lift the next player's curtain. */
const CURTAIN_MS = 600;
const MOST_CHIPS = 3;

/** @param {Visit} visit */
const mustConfirm = ({ state }) => state.pause?.waiting_for.some((seat) => seat === state.seat);

/** @param {Visit} visit */
const owesSecret = (visit) =>
  !visit.isLent && (mustConfirm(visit) || (visit.state.secret && visit.state.awaited));

/** @param {Visit} visit @param {() => void} lift */
function drawCurtain(visit, lift) {
  const { me, isMirror } = visit;
  const name = isMirror ? t("device-the-mirror") : (me?.name ?? "");
  const go = button(t("device-i-am", { name }), () => go.ariaDisabled || lift(), {
    kind: "primary",
  });
  go.ariaDisabled = "true";
  setTimeout(() => go.removeAttribute("aria-disabled"), CURTAIN_MS);
  const face = me && !isMirror ? emblem(me) : picture("mirror");
  const words = [el("h2", {}, t("device-pass-to", { name })), el("p", {}, t("device-look-away"))];
  return el("div", { class: "curtain" }, face, words, go);
}

/**
 * @param {import("./device.js").Device} device
 * @param {() => void} redraw
 */
export function createTurns(device, redraw) {
  const strip = el("div", { class: "device-strip row" });
  /** Who has taken the device, in which moment, and whether to make a secret choice. */
  let hold = /** @type {{visit: Visit, moment: string, owing: boolean} | null} */ (null);
  const moment = () => `${device.main.state.step} ${device.main.state.pause?.reason}`;

  /** @param {Visit | null} visit */
  function give(visit) {
    hold = visit && { visit, moment: moment(), owing: Boolean(owesSecret(visit)) };
    closeSheet();
    redraw();
  }

  /** @param {Visit} visit */
  function chip(visit) {
    const { me } = visit;
    const attributes = { class: "button", onclick: () => give(visit) };
    return el("button", attributes, me && emblem(me), el("bdi", {}, me?.name));
  }

  function choose() {
    openSheet(t("device-who"), el("div", { class: "device-choices" }, device.players.map(chip)));
  }

  /** @param {Visit | "hide" | "choose"} item */
  function drawItem(item) {
    if (item === "hide") return button(t("device-hide"), () => give(null), { icon: "lock" });
    return item === "choose" ? button(t("device-who"), choose, { icon: "phone" }) : chip(item);
  }

  /** With no secrets on screen, the device simply follows the turn. */
  function follow() {
    const { players } = device;
    const wanted = [mustConfirm, (/** @type {Visit} */ v) => v.state.awaited && !v.isLent];
    const acting = wanted.flatMap((test) => players.filter(test))[0];
    return acting ?? players.find(({ state }) => state.legal.length) ?? device.public;
  }

  /** @returns {{visit?: Visit, curtain?: Visit}} */
  function behindCurtains() {
    const { main } = device;
    // The Mirror keeps the device from cue to cue, and a player only for one moment.
    const lapsed = hold && hold.visit !== (main.isMirror && main) && hold.moment !== moment();
    if (lapsed || (hold?.owing && !owesSecret(hold.visit))) hold = null;
    const next = device.isSettled ? device.players.find(owesSecret) : undefined;
    if (hold && !(next && hold.visit.isMirror)) return { visit: hold.visit };
    if (next) hold = null;
    if (next || main.isMirror) return { curtain: next ?? (device.isSettled ? main : undefined) };
    return { visit: device.public };
  }

  /**
   * Whose screen to show, or the curtain to draw, or neither while the lines catch up.
   * @param {boolean} open whether the game's screen holds no secret but on request
   * @returns {{visit?: Visit, curtain?: {key: string, draw: () => HTMLElement}}}
   */
  function decide(open) {
    const { main, isShared } = device;
    const playing = main.room.stage === "playing";
    /** @type {{visit?: Visit, curtain?: Visit}} */
    let shown = { visit: main };
    if (isShared)
      shown = !playing ? { visit: device.public } : open ? { visit: follow() } : behindCurtains();
    const { visit, curtain } = shown;
    const { players } = device;
    /** @type {(Visit | "hide" | "choose")[]} */
    let items = [];
    if (isShared && playing && !open && visit) {
      if (visit.state.seat !== null) items = ["hide"];
      else items = players.length > MOST_CHIPS ? ["choose"] : players;
    }
    keep(strip, items, (item) => item, drawItem);
    if (!curtain) return { visit };
    const draw = () => drawCurtain(curtain, () => give(curtain));
    return { curtain: { key: `${curtain.member} ${moment()}`, draw } };
  }

  return { strip, decide };
}
