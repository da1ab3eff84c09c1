// Steps as hints and walkthroughs both get them.
import { range } from "./puzzle.js";
/** @import { Step } from "./reasoning" */

/**
 * Keeps each sum on one line with its result.
 * @param {string} sentences
 */
export const withUnbrokenSums = (sentences) => sentences.replaceAll(" = ", "\u00a0=\u00a0");

/**
 * Unpacks a drawing of cmd/internal/web/play/drawing.go.
 * @param {string} packed varints in base64, with the zeros at the end left off
 * @returns {Step}
 */
export function unpackStep(packed) {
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

  const places = candidate();
  return {
    places: places.digit ? places : undefined,
    houses: list(number),
    cages: list(number),
    pattern: list(number),
    removes: notes(),
    keys: notes(),
    links: list(() => ({ from: candidate(), to: candidate(), strong: !!number() })),
  };
}
