/** Under a finished game: its highlights, the whole story, the score, and the next game. */

import { startGame } from "../lobby/start.js";
import { request } from "../shared/api.js";
import { emblem, picture } from "../shared/art.js";
import { el, keep, write } from "../shared/dom.js";
import { notify } from "../shared/page.js";
import { button } from "../shared/parts.js";
import { openSheet } from "../shared/sheet.js";
import { drawChapters, drawHighlight } from "../shared/story.js";
import { t } from "../shared/words.js";

/** @import { Visit } from "../shared/visit.js" */

/** @param {Visit} visit */
async function showStory({ room }) {
  const story = await request(`rooms/${room.code}/story`).catch(({ message }) => {
    notify(message);
  });
  if (!story) return;
  const download = `${room.settings.game}-${room.code}-${room.dealt}.json`;
  const link = { class: "button", href: `/api/rooms/${room.code}/record`, download };
  const record = el("a", link, picture("icon-download"), t("after-record"));
  openSheet(t("after-story"), record, drawChapters(story.chapters));
}

/** @param {Visit} visit */
function showScore({ room }) {
  const ranked = room.members.filter((member) => member.games && member.name);
  ranked.sort((one, other) => other.wins - one.wins || one.games - other.games);
  const heads = ["player", "wins", "games"].map((key) => el("th", {}, t(`after-${key}`)));
  const rows = ranked.map((member) => {
    const who = el("span", { class: "row" }, emblem(member), el("bdi", {}, member.name));
    const counts = [member.wins, member.games].map((count) => el("td", {}, count));
    return el("tr", {}, el("th", { scope: "row" }, who), counts);
  });
  const parts = [el("thead", {}, el("tr", {}, heads)), el("tbody", {}, rows)];
  openSheet(t("after-score"), el("table", { class: "score", tabindex: 0 }, parts));
}

/** @param {Visit} visit */
export function createAfterword(visit) {
  const highlights = el("ul", { class: "highlights" });
  const again = button(t("after-again"), () => startGame(visit), { kind: "primary" });
  const lobby = button(t("after-lobby"), () => visit.send("lobby"));
  const story = button(t("after-story"), () => showStory(visit));
  const score = button(t("after-score"), () => showScore(visit));
  const note = el("p", { class: "quiet" });
  const ways = el("div", { class: "afterword-ways row" }, again, story, score, lobby, note);
  const afterword = el("div", { class: "afterword" }, highlights, ways);

  function update() {
    const { stage, problem } = visit.room;
    afterword.hidden = stage !== "over";
    const { players } = visit.table([]);
    keep(
      highlights,
      visit.room.highlights ?? [],
      ({ title }) => title,
      (highlight) => drawHighlight(highlight, players),
    );
    again.hidden = !visit.isHost || Boolean(problem);
    lobby.hidden = !visit.isHost;
    write(note, problem ?? (visit.isHost ? "" : t("after-waiting")));
  }
  return Object.assign(afterword, { update });
}
