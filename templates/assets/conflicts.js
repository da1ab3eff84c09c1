// The rules that a grid's digits break.
import { clue, possibleSets, remainder } from "./cages.js";
import { bit, digitsOf } from "./puzzle.js";
import { brokenRises } from "./rises.js";
import { say } from "./words.js";
/** @import { Cage, Puzzle } from "./puzzle" */

/** @typedef {{cells: number[], rule: string}} Conflict */

/**
 * Lists every broken rule. A full grid that breaks none is solved.
 * @param {Puzzle} puzzle
 * @param {number[]} digits by cell
 * @returns {Conflict[]}
 */
export function findConflicts(puzzle, digits) {
  const conflicts = puzzle.houses.flatMap((house) =>
    repeats(house.cells, digits, (digit) => say("player.broken.house", { house: house.name, digit })));
  for (const cage of puzzle.cages) {
    const cells = cage.cells.filter((cell) => digits[cell]);
    const entered = cells.map((cell) => digits[cell]);
    if (!cells.length || possibleSets(puzzle, cage, entered).length) continue;
    const name = { clue: clue(cage), cell: puzzle.cellName(cage.cells[0]) };
    const repeated = cage.distinct ? repeats(cells, digits, (digit) => say("player.broken.cage", { ...name, digit })) : [];
    conflicts.push(...(repeated.length ? repeated : [{ cells, rule: shortfall(cage, name, entered) }]));
  }
  return [...conflicts, ...brokenRises(puzzle, digits)];
}

/**
 * @param {number[]} group
 * @param {number[]} digits
 * @param {(digit: number) => string} rule
 * @returns {Conflict[]}
 */
function repeats(group, digits, rule) {
  let [seen, repeated] = [0, 0];
  for (const cell of group) {
    repeated |= seen & bit(digits[cell]);
    seen |= bit(digits[cell]);
  }
  return repeated ? digitsOf(repeated).map((digit) => ({ cells: group.filter((cell) => digits[cell] === digit), rule: rule(digit) })) : [];
}

/**
 * @param {Cage} cage
 * @param {{clue: string, cell: string}} name
 * @param {number[]} entered
 */
function shortfall(cage, name, entered) {
  const { target } = cage;
  const sum = target - (remainder(cage, entered) ?? 0);
  if (cage.op === "+" && entered.length === cage.cells.length && sum !== target) return say("player.broken.sum", { ...name, sum, target });
  if (cage.op === "+" && entered.length < cage.cells.length && sum >= target) return say("player.broken.over", { ...name, sum });
  return say("player.broken.target", { ...name, target, digits: { join: "and", items: entered } });
}
