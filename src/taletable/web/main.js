/** One page serves every address, and loads only what that address needs. */

import { el } from "./shared/dom.js";
import { loadWords } from "./shared/words.js";

await loadWords(navigator.language);
const [place, code] = location.pathname.split("/").slice(1).map(decodeURIComponent);
document.body.append(el("main"));
if (place === "r") (await import("./room/page.js")).showRoom(code);
else (await import("./front/front.js")).showFront();
