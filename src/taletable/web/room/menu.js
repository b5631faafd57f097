/** The menu of a game under way. It is made afresh each time that it opens. */

import { createAdder } from "../device/add.js";
import { askForSeat } from "../device/claim.js";
import { createInvite, tvHint } from "../lobby/invite.js";
import { createPlayers } from "../lobby/players.js";
import { el } from "../shared/dom.js";
import { guideButton } from "../shared/guide.js";
import { languagePicker } from "../shared/language.js";
import { button } from "../shared/parts.js";
import { closeSheet, confirmFirst, openSheet } from "../shared/sheet.js";
import { HOST } from "../shared/visit.js";
import { t } from "../shared/words.js";

/** @import { Device } from "../device/device.js" */
/** @import { Visit } from "../shared/visit.js" */

/** @param {string} key @param {string} icon @param {() => unknown} act */
function item(key, icon, act) {
  const onclick = () => {
    closeSheet();
    act();
  };
  return button(t(key), onclick, { icon });
}

/** @param {Visit} visit */
function paceItems(visit) {
  // What was on the screen when the menu opened is what gets skipped.
  const { step, pause, timer } = visit.state;
  const skip = () => visit.send("skip", { step, pause: Boolean(pause) });
  return [
    ...(timer ? [item("menu-extend", "more-time", () => visit.send("extend"))] : []),
    item("menu-skip", "skip", skip),
    item("menu-pause", "pause", () => visit.send("pause")),
  ];
}

/** @param {Device} device */
function showPlayers(device) {
  const players = createPlayers(device.main);
  players.update();
  // The list is not kept up to date, so it closes once something has been done with it.
  players.addEventListener("click", () => players.closest("dialog")?.close());
  openSheet(t("menu-players"), players, device.token ? seatItems(device) : []);
}

/** @param {Visit} visit */
export function askToLeave(visit) {
  confirmFirst(t("menu-leave-question"), t("menu-leave"), () => visit.leave());
}

/** @param {Device} device */
function seatItems(device) {
  const { main, token } = device;
  const add = () => openSheet(t("device-no-phone"), createAdder(device, closeSheet));
  const bring = () => askForSeat(main.room.code, (other) => device.add(other), token);
  return [item("device-no-phone", "plus", add), item("claim-ask-beside", "phone", bring)];
}

/** @param {Device} device @param {import("./page.js").About} about */
export function openMenu(device, about) {
  const { main: visit, shown } = device;
  const mayLend = shown && shown.state.seat !== null && !shown.isLent;
  const { way, chat, locked } = visit.room.settings;
  const lock = () => visit.send("configure", { locked: !locked });
  const hosted = way === "mirror";
  const chats = chat ?? way === "far";
  const switchChat = () => visit.send("configure", { chat: !chats });
  const playing = visit.room.stage === "playing";
  const end = () => confirmFirst(t("menu-end-question"), t("menu-end"), () => visit.send("lobby"));
  openSheet(
    t("menu-title", { code: about.code }),
    playing &&
      visit.controls &&
      (!hosted || Boolean(visit.state.pause)) &&
      el("div", { class: "stack" }, paceItems(visit)),
    guideButton(visit.room.settings.game),
    item("menu-invite", "phone", () =>
      openSheet(t("menu-invite"), createInvite(about), tvHint(about)),
    ),
    item("menu-players", "host", () => showPlayers(device)),
    playing && mayLend && !hosted && item("menu-hand-over", "bot", () => shown.send("hand_over")),
    visit.controls &&
      !visit.isHost &&
      item("menu-take-controls", "host", () => visit.send("take_controls")),
    visit.isHost &&
      (chats || way === "far") &&
      item(`menu-chat-${chats ? "off" : "on"}`, "chat", switchChat),
    visit.isHost && item(locked ? "menu-unlock" : "menu-lock", "lock", lock),
    playing && visit.isHost && item("menu-end", "close", end),
    visit.me && visit.member !== HOST && item("menu-leave", "close", () => askToLeave(visit)),
    !visit.me && item("room-join", "plus", () => location.reload()),
    languagePicker(),
  );
}
