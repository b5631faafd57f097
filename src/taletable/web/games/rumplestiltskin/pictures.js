/** The game's pictures, as the board uses them. */

import { picture } from "../../shared/art.js";
import { el } from "../../shared/dom.js";
import { t } from "../../shared/words.js";

/** @param {string} name */
export const art = (name) => picture(name, "rumplestiltskin");

/** @param {string} card */
export const cardName = (card) => t(`rumplestiltskin-card-${card}`);

/** @param {string} card */
export const cardPower = (card) => t(`rumplestiltskin-power-${card}`);

/** A card with its name on the strip at its foot. @param {string} card */
export function cardFace(card) {
  return el("span", { class: "rumple-card" }, art(`card-${card}`), el("b", {}, cardName(card)));
}
