// What the solution page knows of the reader's copy on paper. It stands in for a player's session.
import { Game } from "./game.js";
import { markPeeked } from "./saves.js";
import { read, write } from "./storage.js";
/** @import { Puzzle } from "./puzzle" */

const NAME = "paper";
const MOST_KEPT = 12; // boards, as the sheet's code opens a new tab each time that the reader is stuck

/** @returns {any[]} the latest first */
function kept() {
  const copies = read(NAME);
  return Array.isArray(copies) ? copies : [];
}

export class PaperCopy {
  paused = false;

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    const saved = kept().find((copy) => copy?.key === puzzle.key);
    this.puzzle = puzzle;
    /** It has the right digit in each filled cell, and the notes that hints have made. */
    this.game = new Game(puzzle, saved);
    /** @type {Set<number>} the cells whose digit a hint or a check has already shown */
    this.told = new Set(saved?.told);
  }

  /**
   * Forgets the notes of earlier hints, which may rest on a cell that the reader turns out to lack.
   * @param {number[]} cells
   * @param {boolean} filled
   */
  mark(cells, filled) {
    const { puzzle, game } = this;
    const has = (/** @type {number} */ cell) => (cells.includes(cell) ? filled : game.digit(cell));
    this.game = new Game(puzzle, { marks: puzzle.cells.map((cell) => (has(cell) ? puzzle.solution[cell] : 0)) });
    this.told = new Set([...this.told].filter(has));
  }

  /**
   * Returns the game without the digits that the reader only says they have, so that a slip of the finger shows none.
   * @returns {Game}
   */
  covered() {
    const { puzzle, game, told } = this;
    return new Game(puzzle, { marks: game.marks.map((mark, cell) => (game.digit(cell) && !told.has(cell) ? 0 : mark)) });
  }

  save() {
    const { puzzle: { key }, game: { marks, shown, done }, told } = this;
    write(NAME, [{ key, marks, shown, done, told: [...told] }, ...kept().filter((copy) => copy?.key !== key)].slice(0, MOST_KEPT));
  }

  countHint() {
    markPeeked(this.puzzle);
  }

  noteHelp() {} // there is no finish at which to name the techniques
}
