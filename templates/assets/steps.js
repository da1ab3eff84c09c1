// The solver's steps, read from a walkthrough page. cmd/internal/web/site/steps.go packs them.
import { findAll } from "./dom.js";
import { range } from "./puzzle.js";
/** @import { Step } from "./reasoning" */

/**
 * @typedef {Step & {sentence: string, technique: HTMLElement, move: Move}} ToldStep technique is its link to the guide
 * @typedef {{number: number, cell: number, first: number, last: number, item: HTMLElement}} Move first and last count steps from 0
 */

export function readWalkthrough() {
  const techniques = findAll(".used a");
  /** @type {ToldStep[]} */
  const steps = [];
  const moves = findAll(".steps > li").map((item, index) => {
    /** @type {Move} */
    const move = { number: index + 1, cell: 0, first: steps.length, last: 0, item };
    for (const paragraph of findAll("[data-s]", item)) {
      const { technique, ...step } = unpack(paragraph.dataset.s ?? "");
      move.last = steps.push({ ...step, move, technique: techniques[technique], sentence: paragraph.lastChild?.textContent?.trim() ?? "" }) - 1;
      move.cell = step.places?.cell ?? 0;
    }
    return move;
  });
  return { moves, steps };
}

/** @param {string} packed varints in base64, with the zeros at the end left off */
function unpack(packed) {
  const bytes = atob(packed);
  let at = 0;
  /** @returns {number} */
  const number = () => {
    const byte = bytes.charCodeAt(at++) || 0;
    return byte >= 128 ? byte - 128 + 128 * number() : byte;
  };
  /** @type {<T>(item: () => T) => T[]} */
  const list = (item) => range(number()).map(item);
  const candidate = () => ({ cell: number(), digit: number() });
  const notes = () => new Map(list(() => [number(), number()]));

  const [technique, places] = [number(), candidate()];
  return {
    technique,
    places: places.digit ? places : undefined,
    houses: list(number),
    cages: list(number),
    pattern: list(number),
    removes: notes(),
    keys: notes(),
    links: list(() => ({ from: candidate(), to: candidate(), strong: !!number() })),
  };
}
