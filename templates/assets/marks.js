// A cell's mark is one number: its digit in the low four bits, its notes in the next nine, and its colour above those.

export const DIGIT = 15;
const NOTES_SHIFT = 4;
const NOTES = 511 << NOTES_SHIFT;
const COLOUR_SHIFT = 13;
export const COLOUR = 7 << COLOUR_SHIFT;

/** @param {number} mark */
export const digitOf = (mark) => mark & DIGIT;

/** @param {number} mark */
export const notesOf = (mark) => (mark & NOTES) >> NOTES_SHIFT;

/** @param {number} mark */
export const colourOf = (mark) => mark >> COLOUR_SHIFT;

/** @type {(digit: number, notes: number, colour?: number) => number} */
export const markOf = (digit, notes, colour = 0) => digit | (notes << NOTES_SHIFT) | (colour << COLOUR_SHIFT);
