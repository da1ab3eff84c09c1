// Signs and thermometers. Each is a rise: a list of cells whose digits go up from the first to the last.
import { say } from "./words.js";
/** @import { Conflict } from "./conflicts" */
/** @import { Puzzle } from "./puzzle" */

/**
 * Lists the rises that the digits break, or leave no way to keep.
 * @param {Puzzle} puzzle
 * @param {number[]} digits by cell
 * @returns {Conflict[]}
 */
export const brokenRises = (puzzle, digits) => puzzle.rises.flatMap((rise) => {
  const cells = squeezed(rise, digits, puzzle.size);
  return cells.length ? { cells, rule: (puzzle.hasSigns ? brokenSign : brokenThermometer)(puzzle, rise, cells, digits) } : [];
});

/**
 * Finds the first two digits of a rise that have too few digits between them for the cells between
 * them, or one digit that is too near to an end. A 3 and a 4 cannot have an empty cell between them.
 * @param {number[]} rise
 * @param {number[]} digits
 * @param {number} size
 */
function squeezed(rise, digits, size) {
  const filled = rise.filter((cell) => digits[cell]);
  const spare = (/** @type {number} */ cell) => digits[cell] - 1 - rise.indexOf(cell);
  const second = filled.findIndex((cell, i) => i && spare(cell) < spare(filled[i - 1]));
  return second > 0 ? filled.slice(second - 1, second + 1) : filled.filter((cell) => spare(cell) < 0 || spare(cell) > size - rise.length).slice(0, 1);
}

/** @type {(puzzle: Puzzle, rise: number[], cells: number[], digits: number[]) => string} */
function brokenSign({ cellName }, [smaller, larger], [cell, second], digits) {
  if (second === undefined) return say("player.broken.sign-room", { cell: cellName(cell), digit: digits[cell], other: cellName(cell === smaller ? larger : smaller) });
  return say("player.broken.sign", { smaller: cellName(smaller), larger: cellName(larger), first: digits[smaller], second: digits[larger] });
}

/** @type {(puzzle: Puzzle, rise: number[], cells: number[], digits: number[]) => string} */
function brokenThermometer({ cellName }, [bulb], cells, digits) {
  const [cell, items] = [cellName(bulb), cells.map((cell) => digits[cell])];
  if (items[1] <= items[0]) return say("player.broken.thermometer", { cell, first: items[0], second: items[1] });
  return say("player.broken.thermometer-room", { cell, digits: { join: "and", items } });
}

/**
 * @param {Puzzle} puzzle
 * @param {number} cell
 * @param {-1 | 1} step
 * @returns {number[]} the cells that are one step below it on any rise, or one step above
 */
const nextTo = ({ rises }, cell, step) => [...new Set(rises.flatMap((rise) => (rise.includes(cell) ? (rise[rise.indexOf(cell) + step] ?? []) : [])))];

/**
 * Returns, as a mask, the digits that are on the right side of those written next to a cell.
 * @param {Puzzle} puzzle
 * @param {number} cell
 * @param {(cell: number) => number} digitIn
 */
export function keepsRises(puzzle, cell, digitIn) {
  const floor = Math.max(0, ...nextTo(puzzle, cell, -1).map(digitIn));
  const ceiling = Math.min(puzzle.size + 1, ...nextTo(puzzle, cell, 1).map(digitIn).filter(Boolean));
  return (~0 << floor) & ~(~0 << (ceiling - 1));
}

/**
 * Says which thermometers a cell is on, and which cells it is less and greater than.
 * @param {Puzzle} puzzle
 * @param {number} cell
 */
export function spokenRises(puzzle, cell) {
  const places = puzzle.hasSigns ? [] : puzzle.rises.map((rise, i) =>
    rise.includes(cell) && say(rise[0] === cell ? "player.spoken.bulb" : "player.spoken.thermometer", { number: i + 1, place: rise.indexOf(cell) + 1, length: rise.length }));
  /** @type {(line: string, cells: number[]) => string} */
  const compared = (line, cells) => (cells.length ? say(line, { cells: { join: "and", items: cells.map(puzzle.cellName) } }) : "");
  return [...places, compared("player.spoken.greater", nextTo(puzzle, cell, -1)), compared("player.spoken.less", nextTo(puzzle, cell, 1))].filter(Boolean).join(". ");
}
