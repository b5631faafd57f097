/** One tap, one move: the second half of a double tap lands on whatever the first half brought up. */

const DOUBLE_TAP_MS = 500;
const FINGER_PX = 32;

/**
 * @param {HTMLElement} board
 * @param {import("../../shared/types.js").Actions} actions
 */
export function guardTaps(board, actions) {
  /** @type {MouseEvent | null} */
  let last = null;
  let sending = false;
  const settle = () => {
    sending = false;
  };

  // All keyboard clicks fall on one spot, so it is moving the focus that shows a new intent.
  board.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") last = null;
    else if (event.repeat) event.preventDefault();
  });

  /** @param {MouseEvent} click */
  const repeats = (click) =>
    last &&
    click.timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(click.clientX - last.clientX, click.clientY - last.clientY) < FINGER_PX;

  /** @type {import("./view.js").Play} */
  function play(move, click) {
    if (sending || repeats(click)) return;
    last = click;
    sending = true;
    actions.move(move).finally(settle);
  }

  return { play, settle };
}
