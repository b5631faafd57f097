/** Filling the table: bots, players with no phone, and one's own seat. */

import { createAdder } from "../device/add.js";
import { el, keep, write } from "../shared/dom.js";
import { button, nameForm } from "../shared/parts.js";
import { closeSheet, openSheet } from "../shared/sheet.js";
import { t } from "../shared/words.js";

/** @param {import("../device/device.js").Device} device */
export function createSeating(device) {
  const visit = device.main;
  const { way } = visit.room.settings;
  const ask = () => openSheet(t("device-no-phone"), createAdder(device, closeSheet));
  // Where few have a phone, adding them is the lobby's main business.
  const inline =
    visit.isHost && (way === "device" || way === "mirror") ? createAdder(device) : null;
  const adder = inline
    ? el("div", { class: "paper" }, inline)
    : device.token && button(t("device-no-phone"), ask, { kind: "plain" });
  const level = el("select", { "aria-label": t("lobby-level") });
  const addBot = () => visit.send("add_bot", { level: level.value });
  const bots = el(
    "div",
    { class: "lobby-bots" },
    button(t("lobby-add-bot"), addBot, { icon: "bot" }),
    level,
  );
  const askName = () =>
    openSheet(
      t(visit.me?.name ? "lobby-rename" : "lobby-sit"),
      nameForm(t("lobby-name-done"), (name) => visit.demand("sit", { name }).then(closeSheet)),
    );
  const sit = button(t("lobby-sit"), askName, { icon: "plus" });
  const rename = button(t("lobby-rename"), askName, { kind: "plain" });
  const switchLock = () => visit.send("configure", { locked: !visit.room.settings.locked });
  const lock = button("", switchLock, { kind: "plain", icon: "lock" });
  const hint = el("p", { class: "quiet" }, t("lobby-order-hint"));

  function update() {
    const { isHost, me, room } = visit;
    // Random bots are for measuring, and no fun at a table.
    const levels = (room.levels ?? []).filter((name) => name !== "random");
    keep(level, levels, String, (value) =>
      el("option", { value, selected: value === "normal" }, t(`level-${value}`)),
    );
    level.hidden = levels.length < 2;
    inline?.update();
    bots.hidden = !isHost || way === "mirror";
    hint.hidden = !isHost || room.order.length < 3;
    sit.hidden = !me || Boolean(me.name) || Boolean(inline);
    lock.hidden = !isHost;
    write(lock.children[1], t(room.settings.locked ? "menu-unlock" : "menu-lock"));
    rename.hidden = !me?.name;
  }
  return Object.assign(
    el("div", { class: "stack" }, hint, inline && adder, bots, !inline && adder, sit, rename, lock),
    { update },
  );
}
