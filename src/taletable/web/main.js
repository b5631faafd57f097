import { createStage } from "./room/stage.js";
import { el, write } from "./shared/dom.js";
import { tabToken } from "./shared/memory.js";
import { Visit } from "./shared/visit.js";
import { catalog, loadWords } from "./shared/words.js";

await loadWords(navigator.language);
const code = location.pathname.split("/")[2];
const prompt = el("h1", { class: "room-prompt", "aria-live": "polite" });
/** @type {ReturnType<typeof createStage> | undefined} */
let stage;
const visit = new Visit(code, tabToken(code), {
  changed(news) {
    catalog.tone = visit.room.settings.tone;
    if (!visit.state.view) return;
    if (!stage) {
      stage = createStage(visit);
      const [bar, line] = ["room-bar", "room-line"].map((name) => el("div", { class: name }));
      document.body.append(el("main", { class: "room" }, bar, prompt, stage, line));
    }
    write(prompt, visit.state.prompt ?? "");
    stage.update(news);
  },
  line() {},
  refused: console.warn,
  ended: console.warn,
});
