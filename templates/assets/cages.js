// What a cage can hold.
/** @import { Cage, Puzzle } from "./puzzle" */

/** @type {Record<string, string>} */
const SIGNS = { "+": "+", "-": "−", "*": "×", "/": "÷" };

/**
 * What each operator makes of some digits, which are in rising order.
 * @type {Record<string, (digits: number[]) => number | false>}
 */
const RESULTS = {
  "+": (digits) => digits.reduce((sum, digit) => sum + digit, 0),
  "-": ([low, high, more]) => !more && high - low,
  "*": (digits) => digits.reduce((product, digit) => product * digit, 1),
  "/": ([low, high, more]) => !more && high / low,
};

/** @param {Cage} cage */
export const clue = (cage) => cage.target + (cage.distinct ? "" : (SIGNS[cage.op] ?? ""));

/**
 * Lists the operators that a cage may have: all four if it is hidden, or if the cage is one cell.
 * @param {Cage} cage
 */
const operators = ({ op }) => (op in SIGNS ? [op] : Object.keys(SIGNS));

/**
 * @param {Cage} cage
 * @param {number[]} set
 */
const operatorFor = (cage, set) => operators(cage).find((op) => RESULTS[op](set) === cage.target);

/**
 * Writes a set as the sum that it makes, such as 2+3 or 6÷3.
 * @param {Cage} cage
 * @param {number[]} set
 */
export function setText(cage, set) {
  const op = operatorFor(cage, set) ?? "+";
  return ("-/".includes(op) ? [...set].reverse() : set).join(SIGNS[op]);
}

/**
 * Returns what the other digits must add or multiply to, for the operators where that has a meaning.
 * @param {Pick<Cage, "op" | "target">} cage
 * @param {number[]} digits
 */
export function remainder({ op, target }, digits) {
  if (op === "+") return target - Number(RESULTS[op](digits));
  return op === "*" ? target / Number(RESULTS[op](digits)) : undefined;
}

/** @type {(digits: number[], digit: number) => number} */
const count = (digits, digit) => digits.filter((other) => other === digit).length;

/** @type {WeakMap<Cage, number[][]>} */
const listedSets = new WeakMap();

/**
 * Lists the sets of digits, each in rising order, that make a cage's target and include those entered.
 * @param {Puzzle} puzzle
 * @param {Cage} cage
 * @param {number[]} entered
 */
export function possibleSets(puzzle, cage, entered) {
  const sets = listedSets.get(cage) ?? listSets(puzzle, cage, [], roomFor(puzzle, cage));
  listedSets.set(cage, sets);
  return sets.filter((set) => entered.every((digit) => count(set, digit) >= count(entered, digit)));
}

/**
 * @param {Puzzle} puzzle
 * @param {Cage} cage
 * @param {number[]} start
 * @param {(digits: number[]) => boolean} hasRoom
 * @returns {number[][]}
 */
function listSets(puzzle, cage, start, hasRoom) {
  const empty = cage.cells.length - start.length;
  const last = start.at(-1) ?? 0;
  const reachable = operators(cage).some((op) => {
    const rest = remainder({ op, target: cage.target }, start);
    if (rest === undefined) return cage.cells.length === 2;
    return op === "*" ? Number.isInteger(rest) : rest >= empty * last && rest <= empty * puzzle.size;
  });
  if (!reachable || (last === start.at(-2) && !hasRoom(start))) return [];
  if (!empty) return operatorFor(cage, start) ? [start] : [];
  const sets = [];
  for (let digit = last + Number(cage.distinct) || 1; digit <= puzzle.size; digit++) sets.push(...listSets(puzzle, cage, [...start, digit], hasRoom));
  return sets;
}

/**
 * Returns a test of whether some digits can be laid out in a cage without repeating in a house.
 * Only the number of repeats matters (2 2 5 fits wherever 7 7 9 does), so answers are kept by that.
 * @param {Puzzle} puzzle
 * @param {Cage} cage
 */
function roomFor({ peers }, { cells }) {
  /**
   * @param {number[]} free cells
   * @param {number[]} counts how many cells each digit still to be placed needs, most first
   * @param {number[]} taken the cells given so far to the first of those digits, in rising order
   * @param {number} after only later cells are tried, so that no layout is tried twice
   * @returns {boolean}
   */
  function fits(free, counts, taken, after) {
    if (taken.length === counts[0]) return counts.length === 1 || fits(free, counts.slice(1), [], counts[1] === counts[0] ? taken[0] : -1);
    return free.some((cell) => cell > after && !taken.some((other) => peers[cell].includes(other)) &&
      fits(free.filter((other) => other !== cell), counts, [...taken, cell], cell));
  }
  /** @type {Record<string, boolean>} */
  const known = {};
  return (/** @type {number[]} */ digits) => {
    const counts = [...new Set(digits)].map((digit) => count(digits, digit)).filter((times) => times > 1).sort((a, b) => b - a);
    return (known[counts.join()] ??= fits(cells, counts, [], -1));
  };
}
