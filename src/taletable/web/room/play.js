/** The screen of a game: the bar, what to do, the board, and what just happened. */

import { el, write } from "../shared/dom.js";
import { createAfterword } from "./afterword.js";
import { createBar } from "./bar.js";
import { createCaptions } from "./captions.js";
import { createHoldUp } from "./hold-up.js";
import { createStage } from "./stage.js";

/** @param {import("../shared/visit.js").Visit} visit @param {import("./page.js").About} about */
export function createPlay(visit, about) {
  const prompt = el("h1", { class: "room-prompt", "aria-live": "polite" });
  const board = createStage(visit);
  const [bar, holdUp] = [createBar(visit, about), createHoldUp(visit)];
  const [captions, afterword] = [createCaptions(visit), createAfterword(visit)];
  const screen = el("main", { class: "room" }, bar, prompt, board, holdUp, captions, afterword);

  /** @param {import("../shared/types.js").GameEvent[]} news */
  function update(news) {
    write(prompt, visit.state.prompt ?? "");
    for (const part of [bar, board, holdUp, captions, afterword]) part.update(news);
  }
  return Object.assign(screen, { update });
}
