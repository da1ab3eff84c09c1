// Makes the page's grid playable: connects the player to keys, pointers, other tabs and the clock.
import { createPlayer } from "./commands.js";
import { copyPositionButton } from "./copy.js";
import { find } from "./dom.js";
import { markSiblings } from "./finish.js";
import { keepFocusFrom, listenToKeys } from "./keyboard.js";
import { listenToPointer } from "./pointer.js";
import { Session } from "./session.js";
import { loadSettings } from "./settings.js";
import { watch } from "./storage.js";
/** @import { Puzzle } from "./puzzle" */

/**
 * @typedef {object} Options
 * @property {{marks: number[], shown?: number[]}} [position] to start from, and to return to with Restart
 * @property {(session: Session) => void} [moved] called after each move
 * @property {(session: Session) => Node | string} [offer] one more line for the finish
 * @property {boolean} [waiting] whether the clock stands still until session.wait(false)
 */

const TICK_MS = 250;
const SAVE_TIME_MS = 5000;

/**
 * The page must have the parts of board.html: .play, with its .board-head, .board and .controls.
 * @param {Puzzle} puzzle
 * @param {Options} [options]
 */
export function mountPlayer(puzzle, options = {}) {
  loadSettings();
  const session = new Session(puzzle, options);
  const { screen, followOtherTab, ...player } = createPlayer(session, options);
  const mounted = new AbortController();
  const { signal } = mounted;

  // The link leads to play/, whose hints would give away an answer that is being kept back.
  const copy = puzzle.hasAnswer ? copyPositionButton(session) : undefined;
  if (copy) document.querySelector(".play .small-print .links")?.append(copy);
  markSiblings();
  screen.paint();

  listenToKeys(screen.grid.element, player.commands, signal);
  keepFocusFrom(find(".play"), screen.grid.element, signal);
  listenToPointer(screen.grid, player.commands, signal);
  watch((name) => {
    loadSettings();
    markSiblings();
    followOtherTab(!name || name === puzzle.key);
  }, signal);
  document.addEventListener("visibilitychange", () => {
    session.saveTime();
    session.pace();
  }, { signal });
  addEventListener("pagehide", () => session.saveTime(), { signal });
  const intervals = [setInterval(() => screen.stopwatch.paint(session), TICK_MS), setInterval(() => session.saveTime(), SAVE_TIME_MS)];

  /** Leaves the page ready for another puzzle. */
  function unmount() {
    session.wait(true);
    mounted.abort();
    intervals.forEach(clearInterval);
    copy?.remove();
    screen.remove();
  }
  return { ...player, session, advice: screen.advice, unmount };
}
