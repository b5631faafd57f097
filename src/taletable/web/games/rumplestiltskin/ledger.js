/** The day in writing: the tally, and what has been said. */

import { emblem } from "../../shared/art.js";
import { el, keep, set, write } from "../../shared/dom.js";
import { list, t } from "../../shared/words.js";
import { eventsOf, hasBots, isDay, isVoting, votersFor } from "./facts.js";

/** @typedef {import("./types.js").Table} Table */

/** Most votes first, and last those who vote for nobody. @param {Table} table */
function standing(table) {
  if (!isVoting(table)) return [];
  const { alive, chosen, votes } = table.state.view;
  /** @type {{seat: number | null, voters: number[]}[]} */
  const rows = alive.map((seat) => ({ seat, voters: votersFor(table, seat) }));
  rows.sort((one, other) => other.voters.length - one.voters.length);
  rows.push({ seat: null, voters: chosen.filter((voter) => votes[voter] === null) });
  return rows.filter((row) => row.voters.length);
}

export function createLedger() {
  const tally = el("ol", { class: "rumple-tally" });
  const said = el("ul", { class: "rumple-said" });
  const element = el("section", { class: "rumple-ledger", tabindex: 0 }, tally, said);

  /** @param {import("./types.js").Turn} turn */
  function update({ table, hand }) {
    const { players, state } = table;
    const { majority, day } = state.view;
    const rows = standing(table);
    keep(
      tally,
      rows,
      (row) => row.seat,
      () => el("li", {}, el("b", { dir: "auto" }), el("strong"), el("span")),
      (row, { seat, voters }) => {
        const [name, score, names] = row.children;
        const count = voters.length;
        write(name, seat === null ? t("rumple-nobody") : players[seat].name);
        write(score, seat === null ? String(count) : t("rumple-score", { count, majority }));
        write(names, list(voters.map((voter) => players[voter].name)));
        row.style.setProperty("--share", String(seat === null ? 0 : count / majority));
      },
    );
    const unfolded = isDay(table) && (hasBots(table) || hand.errand === "say");
    const statements = unfolded ? eventsOf(table, day, ["stated"]) : [];
    keep(
      said,
      [...statements.entries()].reverse(),
      ([index, { text }]) => `${index} ${text}`,
      ([, { seat, text }]) => el("li", {}, emblem(players[seat]), el("span", {}, text)),
    );
    set(element, { hidden: !rows.length && !statements.length, "aria-label": t("rumple-ledger") });
  }

  return { element, update };
}
