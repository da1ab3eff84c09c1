// Finishes a board that has only singles left. It goes by the rules, and never looks at the answer.
import { possibleSets } from "./cages.js";
import { findConflicts } from "./conflicts.js";
import { Game } from "./game.js";
import { bit, digitsOf } from "./puzzle.js";
import { keepsRises } from "./rises.js";

/**
 * Tries with the player's notes first, and then without, since notes may be only partly written.
 * @param {Game} game
 * @returns {number[] | undefined} the full grid, or nothing if singles do not lead to one that keeps the rules
 */
export const finishBySingles = (game) => playSingles(game, true) ?? playSingles(game, false);

/**
 * @param {Game} start
 * @param {boolean} trustNotes
 */
function playSingles({ puzzle, marks }, trustNotes) {
  const game = new Game(puzzle, { marks });
  for (let single; (single = findSingle(game, trustNotes)); ) game.place(single.cell, single.digit, false);
  const digits = game.digits();
  return digits.every(Boolean) && !findConflicts(puzzle, digits).length ? digits : undefined;
}

/**
 * Finds a cell with one digit left, or a digit with one cell left in a house.
 * @param {Game} game
 * @param {boolean} trustNotes
 */
function findSingle(game, trustNotes) {
  const { cells, houses } = game.puzzle;
  const allowed = (/** @type {number} */ cell) => game.unseen(cell) & completesCage(game, cell) & keepsRises(game.puzzle, cell, (other) => game.digit(other));
  const open = cells.map((cell) => (game.digit(cell) ? 0 : allowed(cell) & ((trustNotes && game.notes(cell)) || ~0)));
  const cell = open.findIndex((digits) => digitsOf(digits).length === 1);
  if (cell >= 0) return { cell, digit: digitsOf(open[cell])[0] };
  for (const house of houses) {
    for (let digit = 1; digit <= game.puzzle.size; digit++) {
      const places = house.cells.filter((cell) => open[cell] & bit(digit));
      if (places.length === 1) return { cell: places[0], digit };
    }
  }
}

/**
 * Returns the digits that suit a cage's last empty cell. For any other cell, that is all of them.
 * @param {Game} game
 * @param {number} cell
 */
function completesCage(game, cell) {
  const cage = game.puzzle.cageOf[cell];
  const entered = cage?.cells.map((other) => game.digit(other)).filter(Boolean) ?? [];
  if (!cage || entered.length < cage.cells.length - 1) return ~0;
  return digitsOf(~0).reduce((mask, digit) => (possibleSets(game.puzzle, cage, [...entered, digit]).length ? mask | bit(digit) : mask), 0);
}
