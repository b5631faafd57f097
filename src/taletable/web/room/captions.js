/** What just happened, in the narrator's words. Only what everybody hears is ever put here. */

import { el, write } from "../shared/dom.js";

/** @import { GameEvent } from "../shared/types.js" */

/** @param {GameEvent[]} events */
const linesOf = (events) => events.flatMap(({ text, secret }) => (text && !secret ? [text] : []));

/** @param {import("../shared/visit.js").Visit} visit */
export function createCaptions(visit) {
  const caption = el("p", { "aria-live": "polite" });
  const line = el("div", { class: "room-line" }, caption);

  /** @param {GameEvent[]} news */
  function update(news) {
    const lines = linesOf(news);
    if (lines.length) write(caption, lines.slice(-2).join(" "));
    else if (visit.state.fresh) write(caption, linesOf(visit.story).at(-1) ?? "");
    line.hidden = visit.room.stage === "over";
  }
  return Object.assign(line, { update });
}
