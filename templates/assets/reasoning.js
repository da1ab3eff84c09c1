// Draws a step on the grid: tints, the notes that it depends on and those that it removes, and a chain's links.
import { svg } from "./dom.js";
import { CELL, digitLayout, noteLayout, viewBox } from "./geometry.js";
import { bit, digitsOf } from "./puzzle.js";
/** @import { Game } from "./game" */
/** @import { Puzzle } from "./puzzle" */

/** @typedef {{cell: number, digit: number}} Candidate */
/**
 * What there is to draw of one deduction.
 * @typedef {object} Step
 * @property {Candidate | undefined} places
 * @property {Map<number, number>} removes digits by cell
 * @property {Map<number, number>} keys the digits that the reasoning depends on, by cell
 * @property {Map<number, number>} [gone] digits that are out already, in cells that have no notes to show it
 * @property {number[]} houses
 * @property {number[]} pattern the cells that the reasoning is about
 * @property {number[]} cages the cells of the cages that are added up
 * @property {{from: Candidate, to: Candidate, strong: boolean}[]} links
 */

const MOST_DISCS = 3; // key notes are drawn on discs, but more than this in one cell are easier to read plain

/**
 * Returns the tint of each cell while a step is explained.
 * @param {Puzzle} puzzle
 * @param {Step} step
 */
export function stepTints(puzzle, step) {
  const area = step.houses.flatMap((house) => puzzle.houses[house].cells);
  return puzzle.cells.map((cell) => {
    if (step.places?.cell === cell) return "target";
    if (step.pattern.includes(cell)) return "focus";
    if (step.cages.includes(cell)) return "cage";
    return area.includes(cell) ? "area" : "";
  });
}

/**
 * Reports whether a step's drawing takes the place of a cell's own notes.
 * @param {Step} step
 * @param {number} cell
 */
export const drawsOn = (step, cell) => step.places?.cell === cell || step.keys.has(cell) || step.removes.has(cell);

export class Reasoning {
  #drawn = "";
  #puzzle;
  #notes;

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.#puzzle = puzzle;
    this.#notes = noteLayout(puzzle);
    this.element = svg({ class: "reasoning", viewBox: viewBox(puzzle.size), "font-size": String(this.#notes.fontSize) });
  }

  /**
   * @param {Game} game
   * @param {Step | undefined} step
   * @param {number} picked with no step, a digit to highlight in the notes, or 0
   */
  paint(game, step, picked) {
    const markup = step
      ? [...step.links.map((link) => this.#link(link)), ...this.#puzzle.cells.map((cell) => this.#marks(game, step, cell))].join("")
      : this.#highlight(game, picked);
    if (markup !== this.#drawn) this.element.innerHTML = this.#drawn = markup;
  }

  /**
   * Highlights one digit among the notes. It is a single path, as restyling each cell would take most of a frame.
   * @param {Game} game
   * @param {number} digit
   */
  #highlight(game, digit) {
    const { width, height } = this.#notes;
    const slots = this.#puzzle.cells.filter((cell) => game.notes(cell) & bit(digit)).map((cell) => {
      const { x, y } = this.#centre({ cell, digit });
      return `M${Math.round(x - width / 2)} ${Math.round(y)}h${Math.round(width)}`;
    });
    return slots.length ? `<path class="picked" stroke-width="${height}" d="${slots.join("")}"/>` : "";
  }

  /**
   * Draws a cell's notes for a step. Key notes get a disc and removed ones a stroke, so that colour is not the only difference.
   * @param {Game} game
   * @param {Step} step
   * @param {number} cell
   */
  #marks(game, step, cell) {
    if (game.digit(cell) || !drawsOn(step, cell)) return "";
    if (step.places?.cell === cell) return this.#digit(step.places);
    const struck = (step.removes.get(cell) ?? 0) & game.unseen(cell);
    const keys = (step.keys.get(cell) ?? 0) & game.unseen(cell) & ~struck;
    const discs = digitsOf(keys).length > MOST_DISCS ? 0 : keys;
    const plain = (keys | (struck ? game.candidates(cell) & ~(step.gone?.get(cell) ?? 0) : game.notes(cell))) & ~(struck | discs);
    const { fontSize } = this.#notes;
    /** @type {(digits: number, role: string, shape: (x: number, y: number) => string) => string} */
    const draw = (digits, role, shape) => digitsOf(digits).map((digit) => {
      const { x, y } = this.#centre({ cell, digit });
      return `<g class="${role}">${shape(x, y)}<text x="${x}" y="${y + fontSize * 0.36}">${digit}</text></g>`;
    }).join("");
    return draw(plain, "plain", () => "") +
      draw(discs, "key", (x, y) => `<circle cx="${x}" cy="${y}" r="${fontSize * 0.48}"/>`) +
      draw(struck, "struck", (x, y) => `<path d="M${x - 10} ${y - 8}l20 16"/>`);
  }

  /** @param {Candidate} placed */
  #digit({ cell, digit }) {
    const { top, fontSize } = digitLayout(this.#puzzle);
    const [x, y] = [(this.#puzzle.column(cell) + 0.5) * CELL, this.#puzzle.row(cell) * CELL + (top + CELL) / 2 + fontSize * 0.35];
    return `<text class="placed" x="${x}" y="${y}" font-size="${fontSize}">${digit}</text>`;
  }

  /** @param {Step["links"][number]} link */
  #link({ from, to, strong }) {
    const [a, b] = [this.#centre(from), this.#centre(to)];
    return `<path class="${strong ? "strong" : "weak"}" d="M${a.x} ${a.y}L${b.x} ${b.y}"/>`;
  }

  /** @param {Candidate} candidate */
  #centre({ cell, digit }) {
    const { across, left, top, width, height } = this.#notes;
    return {
      x: this.#puzzle.column(cell) * CELL + left + (((digit - 1) % across) + 0.5) * width,
      y: this.#puzzle.row(cell) * CELL + top + (Math.floor((digit - 1) / across) + 0.5) * height,
    };
  }
}
