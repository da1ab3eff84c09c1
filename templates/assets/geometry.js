// Measures in the units of the grid's picture, which cmd/internal/render/gridmarks makes.
/** @import { Puzzle } from "./puzzle" */

export const CELL = 100;
export const MARGIN = 4;

/** @param {Puzzle} puzzle Signs need gaps, so each cell's square stands in this far on every side. */
export const inset = ({ hasSigns }) => (hasSigns ? 12 : 0);

/** @param {number} size */
export const viewBox = (size) => `${-MARGIN} ${-MARGIN} ${size * CELL + 2 * MARGIN} ${size * CELL + 2 * MARGIN}`;

/** @param {Puzzle} puzzle */
export const digitLayout = ({ cages: [cage], hasSigns }) => (cage ? { top: cage.distinct ? 18 : 25, fontSize: 58 } : { top: hasSigns ? 2 : 3, fontSize: hasSigns ? 56 : 62 });

/**
 * Gives the place and size of a cell's first note. Notes stay inside a dotted outline and below any clue, even one with ÷.
 * @param {Puzzle} puzzle
 */
export function noteLayout({ size, cages: [cage], hasSigns }) {
  const across = size > 4 ? 3 : 2;
  const [left, top, bottom] = hasSigns ? [16, 16, 84] : !cage ? [8, 7, 93] : cage.distinct ? [13, 31, 87] : [9, 37, 97];
  const height = (bottom - top) / Math.ceil(size / across);
  return { across, left, top, width: (CELL - 2 * left) / across, height, fontSize: Math.min(hasSigns && size > 6 ? 25 : 28, Math.floor(1.24 * height)) };
}
