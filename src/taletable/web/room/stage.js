/** The place of a game's board, whichever game the room plays. */

import { el } from "../shared/dom.js";
import { t } from "../shared/words.js";

/** @import { Board, GameEvent } from "../shared/types.js" */
/** @import { Visit } from "../shared/visit.js" */

/** @param {string} game @returns {Promise<import("../shared/types.js").GameModule>} */
export function loadBoard(game) {
  return import(`../games/${game}/board.js`);
}

/** @param {Visit} visit */
export function createStage(visit) {
  const stage = el("div", { class: "room-stage" });
  /** @type {Board | undefined} */
  let board;
  /** What happens while the board loads is still news to it. @type {GameEvent[]} */
  const unseen = [];

  loadBoard(visit.room.settings.game).then(
    async ({ createBoard }) => {
      board = await createBoard(visit.actions);
      if (!stage.isConnected) return;
      stage.append(board);
      update([]);
    },
    (error) => {
      console.error(error);
      // A browser may remember a failed import until the page is loaded again.
      const onclick = () => location.reload();
      stage.append(el("button", { class: "button room-reload", onclick }, t("room-reload")));
    },
  );

  /** @param {GameEvent[]} news */
  function update(news) {
    unseen.push(...news);
    board?.update(visit.table(unseen.splice(0)));
  }
  return Object.assign(stage, { update });
}
