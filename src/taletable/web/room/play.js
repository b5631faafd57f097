/** The screen of a game: the bar, what to do, the board, and what just happened. */

import { createCaptions } from "../mirror/captions.js";
import { createCues } from "../mirror/cues.js";
import { el, set, write } from "../shared/dom.js";
import { createAfterword } from "./afterword.js";
import { createHoldUp } from "./hold-up.js";
import { createStage } from "./stage.js";

/** @param {import("../shared/visit.js").Visit} visit @param {import("../shared/types.js").Part} bar */
export function createPlay(visit, bar) {
  const prompt = el("h1", { class: "room-prompt", "aria-live": "polite" });
  const board = createStage(visit);
  const [cues, holdUp] = [createCues(visit), createHoldUp(visit)];
  const [captions, afterword] = [createCaptions(visit), createAfterword(visit)];
  const screen = el("main", { class: "room" }, bar, prompt, board, holdUp, captions, afterword);

  /** @param {import("../shared/types.js").GameEvent[]} news */
  function update(news) {
    write(prompt, visit.state.prompt ?? "");
    set(screen, { "data-over": visit.room.stage === "over" });
    for (const part of [bar, cues, board, holdUp, captions, afterword]) part.update(news);
  }
  return Object.assign(screen, { update });
}
