// The grid as screen readers meet it.
import { element, update } from "./dom.js";
import { colourName } from "./palette.js";
import { bit, digitsOf } from "./puzzle.js";
import { spokenRises } from "./rises.js";
import { say } from "./words.js";
/** @import { Game } from "./game" */
/** @import { Grid } from "./grid" */
/** @import { Cage } from "./puzzle" */

/** @type {Record<string, string>} */
const TARGETS = { "+": "total", "-": "difference", "*": "product", "/": "quotient", "=": "digit", "?": "hidden" };

export class Speech {
  #live = element("p", { class: "spoken", role: "status" });
  #grid;
  /** What never changes about each cell. */
  #places;
  /** @type {number[]} for each cell, its state when its label was last written, packed into a number */
  #described = [];

  /** @param {Grid} grid */
  constructor(grid) {
    const { puzzle } = grid;
    this.#grid = grid;
    this.#places = puzzle.cells.map((cell) => {
      const houses = puzzle.houses.filter((house) => house.cells.includes(cell)).map((house) => house.spoken).join(", ");
      const cage = puzzle.cageOf[cell];
      return { houses, clue: cage ? spokenCage(cage) : spokenRises(puzzle, cell) };
    });
    update(grid.element, "role", "grid");
    update(grid.element, "aria-label", say("player.spoken.grid", { name: puzzle.name, size: puzzle.size }));
    update(grid.element, "aria-multiselectable", true);
    for (const row of grid.rows) update(row, "role", "row");
    grid.cells.forEach((view, cell) => {
      update(view, "role", "gridcell");
      if (puzzle.givens[cell]) update(view, "aria-readonly", true);
    });
    grid.element.after(this.#live);
  }

  /**
   * @param {Game} game
   * @param {{cells: number[], cursor: number}} selection
   * @param {number[]} wrong
   */
  describe(game, { cells, cursor }, wrong) {
    this.#grid.cells.forEach((view, cell) => {
      const state = game.marks[cell] * 16 + (game.isTrial(cell) ? 8 : 0) + (cells.includes(cell) ? 4 : 0) + (wrong.includes(cell) ? 2 : 0) + (cell === cursor ? 1 : 0);
      if (state === this.#described[cell]) return;
      this.#described[cell] = state;
      const { houses, clue } = this.#places[cell];
      update(view, "aria-label", say(clue ? "player.spoken.caged-cell" : "player.spoken.cell", { contents: contents(game, cell), houses, cage: clue }));
      update(view, "aria-selected", cells.includes(cell));
      update(view, "aria-invalid", wrong.includes(cell));
      update(view, "tabindex", cell === cursor ? "0" : "-1");
    });
  }

  remove() {
    this.#live.remove();
  }

  /** @param {string} text */
  say(text) {
    this.#live.textContent = text;
  }
}

/**
 * @param {Game} game
 * @param {number} cell
 */
export function contents(game, cell) {
  const colour = game.colour(cell);
  return [writing(game, cell), game.isTrial(cell) && say("player.spoken.trial"), colour && colourName(colour)].filter(Boolean).join(", ");
}

/**
 * Says what lighting a digit shows.
 * @param {Game} game
 * @param {number} digit
 */
export function whereIs(game, digit) {
  const { cells, cellName } = game.puzzle;
  /** @type {(line: string, found: number[]) => string} */
  const list = (line, found) => (found.length ? say(line, { digit, cells: { join: "and", items: found.map(cellName) } }) : "");
  const placed = list("player.spoken.placed-in", cells.filter((cell) => game.digit(cell) === digit));
  const noted = list("player.spoken.noted-in", cells.filter((cell) => game.notes(cell) & bit(digit)));
  return `${placed} ${noted}`.trim() || say("player.spoken.nowhere", { digit });
}

/**
 * @param {Game} game
 * @param {number} cell
 */
function writing(game, cell) {
  const [digit, notes] = [game.digit(cell), game.notes(cell)];
  if (digit) return game.puzzle.givens[cell] ? say("player.spoken.given", { digit }) : String(digit);
  return notes ? say("player.spoken.notes", { digits: digitsOf(notes).join(" ") }) : say("player.spoken.empty");
}

/** @param {Cage} cage */
const spokenCage = ({ number, op, target, cells }) =>
  say("player.spoken.cage", { number, target: say(`player.spoken.${TARGETS[op]}`, { target }), count: cells.length });
