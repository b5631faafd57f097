/** Each device has a language of its own: the browser's, until its player picks another. */

import { picture } from "./art.js";
import { el } from "./dom.js";
import { recall, remember } from "./memory.js";
import { catalog, t } from "./words.js";

export const deviceLanguage = () => recall("language", navigator.language);

export function languagePicker() {
  const options = Object.entries(catalog.languages).map(([value, name]) =>
    el("option", { value, lang: value, selected: value === catalog.language }, name),
  );
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => {
    remember("language", target.value);
    location.reload();
  };
  const select = el("select", { "aria-label": t("shell-language"), onchange }, options);
  return el("div", { class: "language" }, picture("icon-far"), select);
}
