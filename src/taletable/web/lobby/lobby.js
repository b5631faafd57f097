/** Before a game: who is here, how to join them, and what will be played. */

import { askToLeave } from "../room/menu.js";
import { picture } from "../shared/art.js";
import { el, set, styles, write } from "../shared/dom.js";
import { guideButton } from "../shared/guide.js";
import { languagePicker } from "../shared/language.js";
import { button } from "../shared/parts.js";
import { t } from "../shared/words.js";
import { createInvite, tvHint } from "./invite.js";
import { createPlayers } from "./players.js";
import { createSeating } from "./seating.js";
import { createSetUp } from "./set-up.js";

await styles(new URL("lobby.css", import.meta.url));

/** @import { Visit } from "../shared/visit.js" */

/** Start is never dead: if the game cannot begin, the line above it says why. @param {Visit} visit */
function createStart(visit) {
  const status = el("p", { role: "status" });
  const start = button(t("lobby-start"), () => visit.send("start"), {
    kind: "primary",
    icon: "play",
  });
  function update() {
    const { problem } = visit.room;
    write(status, problem ?? (visit.isHost ? "" : t("lobby-waiting")));
    set(start, { hidden: !visit.isHost, "data-blocked": Boolean(problem) });
  }
  return Object.assign(el("footer", { class: "lobby-start" }, status, start), { update });
}

/** @param {Visit} visit @param {import("../room/page.js").About} about */
export function createLobby(visit, about) {
  const { game } = visit.room.settings;
  const count = el("h2");
  const [players, seating] = [createPlayers(visit), createSeating(visit)];
  const [setUp, start] = [createSetUp(visit), createStart(visit)];
  const leave = visit.me
    ? !visit.isHost && button(t("menu-leave"), () => askToLeave(visit), { kind: "plain" })
    : button(t("room-join"), () => location.reload(), { kind: "primary" });
  const header = el(
    "header",
    {},
    el("div", { class: "cover" }, picture("cover", game)),
    el(
      "div",
      {},
      el("h1", {}, t(`${game}-title`)),
      el("p", { class: "quiet" }, t(`${game}-blurb`)),
    ),
  );
  const invite = el("section", { class: "paper" }, createInvite(about));
  const table = el("section", { class: "lobby-table stack" }, count, players, seating, leave);
  const tools = el("div", { class: "row spread" }, guideButton(game), languagePicker());
  header.append(tools);
  if (visit.isHost) table.append(tvHint(about));
  const [first, second] = visit.isHost ? [invite, table] : [table, invite];
  const columns = el("div", { class: "lobby-columns" }, header, first, second, setUp);

  function update() {
    write(count, t("lobby-count", { count: visit.room.order.length }));
    for (const part of [players, seating, setUp, start]) part.update();
  }
  return Object.assign(el("main", { class: "lobby" }, columns, start), { update });
}
