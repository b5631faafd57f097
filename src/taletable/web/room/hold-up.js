/** Says why the game stands still, and offers the way on to whoever may take it. */

import { el, keep } from "../shared/dom.js";
import { button } from "../shared/parts.js";
import { list, t } from "../shared/words.js";

/** @import { Visit } from "../shared/visit.js" */
/** @typedef {{text: string, action?: string, act?: () => unknown, deny?: () => unknown}} HoldUp */

/** @param {Visit} visit @returns {HoldUp[]} */
function holdUps(visit) {
  const { state, room, controls, member } = visit;
  const names = (/** @type {number[]} */ ids) => ({
    names: list(visit.members(ids).map(({ name }) => name ?? t("room-the-host"))),
    count: ids.length,
  });
  const resume = () => visit.send("resume");
  if (room.stage !== "playing") return [];
  if (state.stepped_out) {
    if (member !== null && state.stepped_out.includes(member))
      return [{ text: t("room-you-paused"), action: t("room-i-am-back"), act: resume }];
    const text = t("room-paused", names(state.stepped_out));
    return [controls ? { text, action: t("room-go-on"), act: resume } : { text }];
  }
  const missed = (state.held_up_by ?? []).map((seat) => room.seats[seat]);
  const away = missed.filter((id) => visit.away.includes(id));
  // A stand-in moves for all who are awaited, so those who are here get their turn first.
  const people = visit.members(missed).filter(({ bot, removed }) => !bot && !removed);
  if (!away.length || away.length < people.length) return [];
  const text = t("room-away", names(away));
  return [controls ? { text, action: t("room-stand-in"), act: () => visit.skip() } : { text }];
}

/** @param {import("../device/device.js").Device} device @returns {HoldUp[]} */
function changesOfHands({ main, players }) {
  const claims = main.room.claims.map(({ id, member }) => {
    const name = main.members([member])[0]?.name ?? t("room-the-host");
    const settle = (/** @type {boolean} */ grant) => () =>
      main.send("settle", { claim: id, grant });
    const answers = { action: t("claim-grant"), act: settle(true), deny: settle(false) };
    return { text: t("claim-asked", { number: id, name }), ...(main.controls && answers) };
  });
  const lent = players
    .filter((visit) => visit.isLent)
    .map((visit) => ({
      text: t("room-lent", { name: visit.me?.name ?? "" }),
      action: t("room-take-back"),
      act: () => visit.send("take_back"),
    }));
  return [...claims.slice(-1), ...lent];
}

/** @param {HoldUp} holdUp */
function draw({ text, action, act, deny }) {
  const go = action && act && button(action, act, { kind: "primary" });
  return el(
    "div",
    { class: "paper" },
    el("p", {}, text),
    go,
    deny && button(t("claim-deny"), deny),
  );
}

/** @param {import("../device/device.js").Device} device */
export function createHoldUp(device) {
  const all = () => [...changesOfHands(device), ...holdUps(device.main)];
  const holder = el("div", { class: "room-hold-up", "aria-live": "polite" });
  const update = () => keep(holder, all(), ({ text, action }) => text + action, draw);
  return Object.assign(holder, { update });
}
