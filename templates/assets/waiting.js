// Shows a wait for the engine in the advice panel: its progress, a way to retry, or why it failed.
import { element } from "./dom.js";
import { ask, retryDownload } from "./engine.js";
import { say } from "./words.js";
/** @import { Advice } from "./advice" */

const PATIENCE_MS = 200; // a quicker answer needs no word about waiting

/**
 * Closing the panel, or showing anything else in it, cancels the request.
 * @param {Advice} advice
 * @param {object} request
 * @returns {Promise<any>} the answer, which the caller shows in place of the wait; undefined if cancelled
 */
export const askAloud = (advice, request) => new Promise((resolve) => {
  const wanted = new AbortController();
  const bar = element("progress", { "aria-label": say("player.engine.loading") });
  let [line, isLate, timer] = ["", false, 0];

  function closed() {
    clearTimeout(timer);
    wanted.abort();
    resolve(undefined);
  }

  /** @type {(words: (Node | string)[], retry?: () => void) => void} */
  const show = (words, retry) =>
    advice.show({ heading: say("player.tool.hint"), words, next: retry && [say("player.engine.retry"), retry], leadsOn: true, closed });

  const showWait = () => show([say(`player.engine.${line}`), bar], line === "stalled" ? retryDownload : undefined);

  /** @type {(fraction: number, stalled: boolean) => void} */
  function progress(fraction, stalled) {
    if (fraction > 0 && fraction < 1) bar.value = fraction;
    else bar.removeAttribute("value");
    const before = line;
    line = stalled ? "stalled" : fraction < 1 ? "loading" : "thinking";
    if (isLate && line !== before) showWait();
  }

  function attempt() {
    isLate = false;
    show([]);
    timer = setTimeout(() => {
      isLate = true;
      showWait();
    }, PATIENCE_MS);
    ask(request, { signal: wanted.signal, progress }).then(resolve, (error) => {
      clearTimeout(timer);
      if (!wanted.signal.aborted) show([error.message], attempt);
    });
  }
  attempt();
});
