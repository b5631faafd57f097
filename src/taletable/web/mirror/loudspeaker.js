/** Whether this device makes the room's sound, and its mute. */

import { repaint } from "../shared/art.js";
import { set } from "../shared/dom.js";
import { recall, remember } from "../shared/memory.js";
import { iconButton } from "../shared/parts.js";
import { t } from "../shared/words.js";
import { wakeSounds } from "./sounds.js";
import { hush, wakeSpeech } from "./speech.js";

/** @import { Visit } from "../shared/visit.js" */

for (const name of ["click", "keyup"]) {
  addEventListener(
    name,
    () => {
      wakeSounds();
      wakeSpeech();
    },
    { capture: true },
  );
}

/** Far apart, no device can speak for another. @param {Visit} visit */
export const isLoud = ({ voice, room }) =>
  (voice || room.settings.way === "far") && !recall("muted", false);

/** On a silent device it takes the voice over; on the one that speaks it is the mute. @param {Visit} visit */
export function createSoundButton(visit) {
  const button = iconButton("sound", "", () => {
    const loud = isLoud(visit);
    remember("muted", loud);
    if (loud) hush();
    else if (!visit.voice) visit.askToSpeak();
    update();
  });
  function update() {
    const loud = isLoud(visit);
    const label = t(loud ? "sound-mute" : "sound-here");
    repaint(button.children[0], loud ? "icon-sound" : "icon-mute");
    set(button, { "aria-label": label, title: label });
  }
  return Object.assign(button, { update });
}
