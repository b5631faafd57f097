/** Filling the table: bots, and the host's own seat. */

import { el, keep } from "../shared/dom.js";
import { button, nameForm } from "../shared/parts.js";
import { closeSheet, openSheet } from "../shared/sheet.js";
import { t } from "../shared/words.js";

/** @param {import("../shared/visit.js").Visit} visit */
export function createSeating(visit) {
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
  const hint = el("p", { class: "quiet" }, t("lobby-order-hint"));

  function update() {
    const { isHost, me, room } = visit;
    // Random bots are for measuring, and no fun at a table.
    const levels = (room.levels ?? []).filter((name) => name !== "random");
    keep(level, levels, String, (value) =>
      el("option", { value, selected: value === "normal" }, t(`level-${value}`)),
    );
    level.hidden = levels.length < 2;
    bots.hidden = !isHost;
    hint.hidden = !isHost || room.order.length < 3;
    sit.hidden = !me || Boolean(me.name);
    rename.hidden = !me?.name;
  }
  return Object.assign(el("div", { class: "stack" }, hint, bots, sit, rename), { update });
}
