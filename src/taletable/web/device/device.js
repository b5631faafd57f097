/** Everybody who plays on this device: one visit a token, and whose screen it shows now. */

import { dropToken, holdBeside, tokens } from "../shared/memory.js";
import { Visit } from "../shared/visit.js";

/** @import { Watcher } from "../shared/visit.js" */

export class Device {
  /** @type {Visit[]} */
  #others = [];
  /** What all who share the device may see, if the tab's own token has a seat. @type {Visit | undefined} */
  #onlooker;
  #code;
  #watcher;
  /** Whose screen it is: the tab's own token's, unless the device is shared. @type {Visit | undefined} */
  shown;

  /** @param {string} code @param {string | undefined} token @param {Watcher} watcher */
  constructor(code, token, watcher) {
    this.#code = code;
    this.#watcher = watcher;
    this.token = token;
    this.main = new Visit(code, token, watcher, { voice: true });
    if (token) for (const other of tokens(code)) if (other !== token) this.#visit(other);
  }

  /** One more player on this device. @param {string} token */
  add(token) {
    if (holdBeside(this.#code, token)) this.#visit(token);
  }

  /** Those with a seat in the game on the table, in their seating order. */
  get players() {
    const seated = [this.main, ...this.#others].filter((visit) => this.#isAtTable(visit));
    const playing = seated.filter(({ state }) => state.seat !== null);
    return playing.sort((one, other) => Number(one.state.seat) - Number(other.state.seat));
  }

  /** Known from the room, so that no secret shows while the others' lines are still opening. */
  get isShared() {
    const { me, room, isMirror } = this.main;
    const here = this.main.members(room.seats).filter((m) => m.device === me?.device && !m.removed);
    return here.length + Number(isMirror) > 1 || here.some((member) => member !== me);
  }

  /** Whether every line has been told of the same moment. */
  get isSettled() {
    const moment = (/** @type {Visit} */ { state }) => `${state.step} ${state.pause?.reason}`;
    return this.#others.every((visit) => moment(visit) === moment(this.main));
  }

  /** Undefined for a moment, while its line opens. */
  get public() {
    if (this.main.state.seat === null) return this.main;
    this.#onlooker ??= this.#visit(undefined);
    return this.#isAtTable(this.#onlooker) ? this.#onlooker : undefined;
  }

  /** @param {Visit} visit */
  #isAtTable({ state, room }) {
    return Boolean(state.view) && room.dealt === this.main.room.dealt;
  }

  /** @param {string | undefined} token */
  #visit(token) {
    const redraw = () => this.main.room.code && this.#watcher.changed([]);
    const visit = new Visit(this.#code, token, {
      changed: redraw,
      line() {},
      refused: this.#watcher.refused,
      ended: () => {
        if (token) dropToken(this.#code, token);
        this.#others = this.#others.filter((other) => other !== visit);
        redraw();
      },
    });
    if (token) this.#others.push(visit);
    return visit;
  }
}
