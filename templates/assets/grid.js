// Draws marks and tints under the picture of the grid.
import { element } from "./dom.js";
import { CELL, digitLayout, inset, MARGIN, noteLayout } from "./geometry.js";
import { digitOf } from "./marks.js";
import { bit, range } from "./puzzle.js";
import { drawsOn, Reasoning } from "./reasoning.js";
/** @import { Game } from "./game" */
/** @import { Puzzle } from "./puzzle" */
/** @import { Step } from "./reasoning" */

const FIGURE_SPACE = "\u2007"; // as wide as a digit

export class Grid {
  /** What each cell shows, so that a key press touches only those that change. */
  #shown;
  #reasoning;
  #notes;

  /**
   * @param {HTMLElement} board holds the picture
   * @param {Puzzle} puzzle
   */
  constructor(board, puzzle) {
    const { size } = puzzle;
    this.puzzle = puzzle;
    this.#shown = puzzle.cells.map(() => ({ tint: "", colour: 0, trial: false, digit: 0, notes: 0, text: new Text() }));
    this.cells = this.#shown.map(({ text }) => element("div", { class: "cell" }, element("span", { "aria-hidden": "true" }, text)));
    this.rows = range(size).map((row) => element("div", {}, ...this.cells.slice(row * size, (row + 1) * size)));
    this.element = element("div", { class: puzzle.hasSigns ? "cells apart" : "cells" }, ...this.rows);
    this.#reasoning = new Reasoning(puzzle);
    const { left, top, width, height, fontSize } = (this.#notes = noteLayout(puzzle));
    const digit = digitLayout(puzzle);
    const measures = { cell: CELL, margin: MARGIN, inset: inset(puzzle), left, top, width, height, "note-size": fontSize, "digit-size": digit.fontSize, "digit-top": digit.top };
    for (const [name, units] of Object.entries(measures)) {
      board.style.setProperty(`--${name}`, `${(100 * units) / (size * CELL + 2 * MARGIN)}cqw`);
    }
    board.prepend(this.element);
    board.append(this.#reasoning.element);
  }

  remove() {
    this.element.remove();
    this.#reasoning.element.remove();
  }

  /**
   * @param {Game} game
   * @param {string[]} tints class names by cell
   * @param {{step?: Step, digit?: number}} [emphasis] a step's reasoning, or a digit to pick out in the notes
   */
  paint(game, tints, { step, digit: picked = 0 } = {}) {
    this.#shown.forEach((shown, cell) => {
      const digit = digitOf(game.marks[cell]);
      const notes = step && drawsOn(step, cell) ? 0 : game.notes(cell);
      const [tint, colour, trial] = [tints[cell], game.colour(cell), game.isTrial(cell)];
      if (tint !== shown.tint || colour !== shown.colour || trial !== shown.trial || !digit !== !shown.digit) {
        this.cells[cell].className = `cell ${tint}${digit ? " digit" : ""}${trial ? " trial" : ""}${colour ? ` colour-${colour}` : ""}`;
        Object.assign(shown, { tint, colour, trial });
      }
      if (digit === shown.digit && notes === shown.notes) return;
      Object.assign(shown, { digit, notes });
      shown.text.data = digit ? String(digit) : this.#noteText(notes);
    });
    this.#reasoning.paint(game, step, picked);
  }

  /**
   * Writes a cell's notes as lines of text, which the browser lays out many times faster than an element for each.
   * @param {number} notes
   */
  #noteText(notes) {
    const slot = (/** @type {number} */ i) => (i % this.#notes.across ? " " : i ? "\n" : "") + (notes & bit(i + 1) ? i + 1 : FIGURE_SPACE);
    return notes ? range(this.puzzle.size).map(slot).join("") : "";
  }
}
