/** The menu of a game under way. It is made afresh each time that it opens. */

import { createInvite, tvHint } from "../lobby/invite.js";
import { createPlayers } from "../lobby/players.js";
import { el } from "../shared/dom.js";
import { guideButton } from "../shared/guide.js";
import { languagePicker } from "../shared/language.js";
import { button } from "../shared/parts.js";
import { closeSheet, confirmFirst, openSheet } from "../shared/sheet.js";
import { t } from "../shared/words.js";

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

/** @param {Visit} visit */
function showPlayers(visit) {
  const players = createPlayers(visit);
  players.update();
  openSheet(t("menu-players"), players);
}

/** @param {Visit} visit */
export function askToLeave(visit) {
  confirmFirst(t("menu-leave-question"), t("menu-leave"), () => visit.leave());
}

/** @param {Visit} visit @param {import("./page.js").About} about */
export function openMenu(visit, about) {
  const playing = visit.room.stage === "playing";
  const end = () => confirmFirst(t("menu-end-question"), t("menu-end"), () => visit.send("lobby"));
  openSheet(
    t("menu-title", { code: about.code }),
    playing && visit.controls && el("div", { class: "stack" }, paceItems(visit)),
    guideButton(visit.room.settings.game),
    item("menu-invite", "phone", () =>
      openSheet(t("menu-invite"), createInvite(about), tvHint(about)),
    ),
    item("menu-players", "host", () => showPlayers(visit)),
    playing && visit.isHost && item("menu-end", "close", end),
    visit.me && !visit.isHost && item("menu-leave", "close", () => askToLeave(visit)),
    !visit.me && item("room-join", "plus", () => location.reload()),
    languagePicker(),
  );
}
