/** The Mirror's voice: the browser's own speech, where it has a voice for the page's language. */

import { catalog } from "../shared/words.js";

/** An installed voice first, as the others need the internet. */
function voiceFor() {
  const all = globalThis.speechSynthesis?.getVoices() ?? [];
  const fitting = all.filter(({ lang }) => lang.toLowerCase().startsWith(catalog.language));
  const installed = fitting.filter((voice) => voice.localService);
  return installed.find((voice) => voice.default) ?? installed[0] ?? fitting[0];
}

let woken = false;

/** Call it from a tap: iOS lets a page speak only once a tap has made it speak. */
export function wakeSpeech() {
  if (woken || !globalThis.speechSynthesis) return;
  woken = true;
  speechSynthesis.speak(new SpeechSynthesisUtterance(""));
}

/** Resolves when the line has been said, or at once if it cannot be. @param {string} text */
export function speak(text) {
  const voice = voiceFor();
  if (!voice || !woken) return Promise.resolve();
  const line = new SpeechSynthesisUtterance(text);
  Object.assign(line, { voice, lang: voice.lang, rate: 0.98, pitch: 0.85 });
  return new Promise((done) => {
    line.onend = line.onerror = done;
    speechSynthesis.speak(line);
  });
}

export function hush() {
  globalThis.speechSynthesis?.cancel();
}
