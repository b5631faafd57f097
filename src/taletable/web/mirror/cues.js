/** Which sound goes with what. Only what everybody may know makes a sound. */

import { loadBoard } from "../room/stage.js";
import { isLoud } from "./loudspeaker.js";
import { SOUNDS } from "./sounds.js";

/** @param {import("../shared/visit.js").Visit} visit */
export function createCues(visit) {
  /** @type {import("../shared/types.js").GameModule["SOUNDS"]} */
  let sounds = {};
  /** @type {number | undefined} */
  let announced;
  loadBoard(visit.room.settings.game).then(
    (game) => {
      sounds = game.SOUNDS;
    },
    () => {},
  );

  /** @param {import("../shared/types.js").GameEvent[]} news */
  function update(news) {
    const due = new Set(news.flatMap(({ kind, secret }) => (!secret && sounds[kind]) || []));
    const starts = visit.state.timer?.starts;
    if (starts && starts !== announced) due.add("chime");
    announced = starts ?? announced;
    if (isLoud(visit)) for (const name of due) SOUNDS[name]();
  }
  return { update };
}
