/** Under a finished game: the way to the next one. */

import { el, write } from "../shared/dom.js";
import { button } from "../shared/parts.js";
import { t } from "../shared/words.js";

/** @param {import("../shared/visit.js").Visit} visit */
export function createAfterword(visit) {
  const again = button(t("after-again"), () => visit.send("start"), { kind: "primary" });
  const lobby = button(t("after-lobby"), () => visit.send("lobby"));
  const note = el("p", { class: "quiet" });
  const afterword = el(
    "div",
    { class: "afterword" },
    el("div", { class: "row" }, again, lobby),
    note,
  );

  function update() {
    const { stage, problem } = visit.room;
    afterword.hidden = stage !== "over";
    again.hidden = !visit.isHost || Boolean(problem);
    lobby.hidden = !visit.isHost;
    write(note, problem ?? (visit.isHost ? "" : t("after-waiting")));
  }
  return Object.assign(afterword, { update });
}
