// Draws marks and tints under the picture of the grid.
import { element } from "./dom.js";
import { CELL, digitLayout, MARGIN, noteLayout } from "./geometry.js";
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
    this.#shown = puzzle.cells.map(() => ({ classes: "", marks: 0, text: new Text() }));
    this.cells = this.#shown.map(({ text }) => element("div", {}, element("span", { "aria-hidden": "true" }, text)));
    this.rows = range(size).map((row) => element("div", {}, ...this.cells.slice(row * size, (row + 1) * size)));
    this.element = element("div", { class: "cells" }, ...this.rows);
    this.#reasoning = new Reasoning(puzzle);
    const { left, top, width, height, fontSize } = (this.#notes = noteLayout(puzzle));
    const digit = digitLayout(puzzle);
    const measures = { cell: CELL, margin: MARGIN, left, top, width, height, "note-size": fontSize, "digit-size": digit.fontSize, "digit-top": digit.top };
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
      const digit = this.puzzle.givens[cell] ? 0 : game.digit(cell);
      const notes = step && drawsOn(step, cell) ? 0 : game.notes(cell);
      const colour = game.colour(cell);
      const classes = `cell ${tints[cell]}${digit ? " digit" : ""}${game.isTrial(cell) ? " trial" : ""}${colour ? ` colour-${colour}` : ""}`;
      const marks = digit ? -digit : notes;
      if (classes !== shown.classes) this.cells[cell].className = shown.classes = classes;
      if (marks === shown.marks) return;
      shown.marks = marks;
      shown.text.data = digit ? String(digit) : this.#noteText(notes);
    });
    this.#reasoning.paint(game, step, picked);
  }

  /**
   * One piece of text is many times quicker to lay out than an element for each note.
   * @param {number} notes
   */
  #noteText(notes) {
    const slot = (/** @type {number} */ i) => (i % this.#notes.across ? " " : i ? "\n" : "") + (notes & bit(i + 1) ? i + 1 : FIGURE_SPACE);
    return notes ? range(this.puzzle.size).map(slot).join("") : "";
  }
}
