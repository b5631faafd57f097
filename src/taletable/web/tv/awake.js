/** Keeping a screen on. Browsers allow it only over HTTPS and on localhost. */

/** @param {(awake: boolean) => void} report */
export function stayAwake(report) {
  async function ask() {
    if (document.hidden) return;
    try {
      await navigator.wakeLock.request("screen");
      report(true);
    } catch {
      report(false);
    }
  }
  // The lock goes whenever the page is hidden, and some browsers grant it only after a tap.
  document.addEventListener("visibilitychange", ask);
  addEventListener("click", ask, { once: true });
  ask();
}
