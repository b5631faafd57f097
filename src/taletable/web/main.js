/** One page serves every address, and loads only what that address needs. */

import { el } from "./shared/dom.js";
import { deviceLanguage } from "./shared/language.js";
import { loadWords } from "./shared/words.js";

await loadWords(deviceLanguage());
const [place, code, use] = location.pathname.split("/").slice(1).map(decodeURIComponent);
document.body.append(el("main"));
if (place === "r") (await import("./room/page.js")).showRoom(code, use === "tv");
else if (place === "print") (await import("./print/print.js")).showPrint(code);
else if (place === "replay") (await import("./replay/replay.js")).showReplay();
else (await import("./front/front.js")).showFront();
