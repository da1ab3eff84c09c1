// Waits for the engine to make a board or a drill, on a page that has no player yet.
import { button, element } from "./dom.js";
import { ask, retryDownload } from "./engine.js";
import { say } from "./words.js";

const PATIENCE_MS = 200; // a quicker answer needs no word about waiting

export const newSeed = () => crypto.getRandomValues(new Uint32Array(2)).join();

/**
 * Shows the wait and any failure, which the player can retry, in a part of the page.
 * @param {HTMLElement} place
 * @param {object | null} request
 * @returns {Promise<any>} the engine's answer
 */
export async function askShowing(place, request) {
  const line = element("p", { role: "status" });
  const bar = element("progress", { "aria-label": say("player.engine.loading") });
  const retry = button(say("player.engine.retry"), retryDownload);
  const wait = element("div", { class: "making" }, line, bar, retry);
  const timer = setTimeout(() => place.append(wait), PATIENCE_MS);
  /** @type {(fraction: number, stalled: boolean) => void} */
  const progress = (fraction, stalled) => {
    if (fraction > 0 && fraction < 1) bar.value = fraction;
    else bar.removeAttribute("value");
    line.textContent = say(stalled ? "player.engine.stalled" : fraction < 1 ? "making.loading" : "making.working");
    retry.hidden = !stalled;
  };
  try {
    return await ask(request, { progress });
  } catch (error) {
    line.textContent = /** @type {Error} */ (error).message;
    place.append(wait);
    await new Promise((resolve) => wait.replaceChildren(line, button(say("player.engine.retry"), () => resolve(undefined))));
  } finally {
    clearTimeout(timer);
    wait.remove();
  }
  return askShowing(place, request);
}
