/** The strip above a game: the menu, who this is, the clock and "back soon". */

import { createSoundButton } from "../mirror/loudspeaker.js";
import { emblem } from "../shared/art.js";
import { el, keep, set, write } from "../shared/dom.js";
import { button, iconButton } from "../shared/parts.js";
import { t } from "../shared/words.js";
import { openMenu } from "./menu.js";

const HURRY_SECONDS = 10;

/** @param {import("../shared/visit.js").Visit} visit */
export function createTimer(visit) {
  const timer = el("span", { class: "room-timer", role: "timer" });
  function update() {
    const left = visit.secondsLeft;
    // A short pause is a breath, and a countdown would make it a race.
    const shown = left !== null && (!visit.state.pause || visit.state.legal.length > 0);
    const seconds = Math.ceil(left ?? 0);
    const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    write(timer, shown ? text : "");
    set(timer, { hidden: !shown, "data-hurry": seconds <= HURRY_SECONDS });
  }
  const ticking = setInterval(() => (timer.isConnected ? update() : clearInterval(ticking)), 250);
  return Object.assign(timer, { update });
}

/** @param {import("../device/device.js").Device} device @param {import("./page.js").About} about */
export function createBar(device, about) {
  const visit = device.main;
  const who = el("span", { class: "room-who" });
  const [timer, sound] = [createTimer(visit), createSoundButton(visit)];
  const menu = iconButton("menu", t("room-menu"), () => openMenu(device, about));
  const look = { kind: "bare room-pause", icon: "away" };
  const pause = button(t("room-back-soon"), () => visit.send("pause"), look);
  const bar = el("header", { class: "room-bar" }, menu, sound, who, timer, pause);

  function update() {
    const { room } = visit;
    const { me, state } = device.shown ?? visit;
    const seated = device.shown && state.seat !== null;
    const idle =
      device.isShared || visit.isMirror ? "" : t(me?.name ? "room-next-game" : "room-watching");
    const label = seated ? me?.name : idle;
    keep(who, [label], String, () =>
      el("span", {}, label && me?.name && emblem(me), el("bdi", {}, label)),
    );
    for (const part of [timer, sound]) part.update();
    const untimed = room.one_device || room.settings.way === "mirror";
    pause.hidden = room.stage !== "playing" || untimed || (!seated && !visit.isHost);
  }
  return Object.assign(bar, { update });
}
