// Joins two saves of one board. Either device can import the other's file, any number of times,
// with the same outcome. Only the undo history differs.
import { colourOf, digitOf, markOf, notesOf } from "./marks.js";
import { union } from "./saves.js";
/** @import { Move } from "./game" */
/** @import { Result, Save } from "./save-format" */

/**
 * Picks the item whose ranks are the greater, at the first in which they differ.
 * @template T
 * @param {T} a
 * @param {T} b
 * @param {(item: T) => (number | string)[]} ranks
 */
function greater(a, b, ranks) {
  const [first, second] = [ranks(a), ranks(b)];
  const at = first.findIndex((rank, i) => rank !== second[i]);
  return at < 0 || first[at] > second[at] ? a : b;
}

/**
 * Ranks what a save holds: 0 for a first attempt, 1 for a replay with nothing entered, 2 for a solve and 3 for a replay under way.
 * @param {Save} save
 */
function stage({ result, solved, marks }) {
  if (!result) return 0;
  if (solved) return 2;
  return marks.some(Boolean) ? 3 : 1;
}

/** @param {number[]} marks */
const countDigits = (marks) => marks.filter(digitOf).length;

/** @param {Save} save */
function advancement(save) {
  const { right, marks, struck, ms, hints, left, paused, noting, shown, cleared, checkpoint } = save;
  const tieBreak = JSON.stringify([marks, hints, left, paused, noting, shown, cleared, struck, checkpoint]);
  return [stage(save), right, countDigits(marks), marks.filter(Boolean).length, struck.length, ms, tieBreak];
}

/** @param {Result | undefined} result */
const earliness = (result) => (result ? [-result.at, -result.hints, -Number(result.peeked), -result.ms] : [-Infinity]);

/**
 * Makes the change from one grid to another a move, so that Undo brings back what it replaced.
 * @param {Save} from
 * @param {Save} to
 */
function movesTo(from, to) {
  if (to.solved || !from.marks.some(Boolean)) return { done: to.done, undone: to.undone };
  /** @type {Move} */
  const move = [...from.struck, ...to.struck].filter((set) => from.struck.includes(set) !== to.struck.includes(set));
  for (let cell = 0; cell < to.size ** 2; cell++) {
    const [before, after] = [from.marks[cell] ?? 0, to.marks[cell] ?? 0];
    if (before !== after) move.push([cell, before, after]);
  }
  return move.length ? { done: [...from.done, move], undone: [] } : { done: from.done, undone: from.undone };
}

/**
 * Reports whether two grids disagree: about a cell's digit, or about where a digit goes in a row or column.
 * A save does not hold its puzzle, so rows and columns are the only rules known here.
 * @param {Save} a
 * @param {Save} b
 */
function disagree({ marks: a, size }, { marks: b }) {
  /** @type {(cell: number, other: number) => boolean} */
  const inLine = (cell, other) => cell % size === other % size || Math.floor(cell / size) === Math.floor(other / size);
  const [first, second] = [a, b].map((marks) => marks.map(digitOf));
  return first.some((digit, cell) => digit && second[cell] !== digit &&
    (second[cell] || second.some((theirs, other) => theirs === digit && first[other] !== digit && inLine(cell, other))));
}

/**
 * Adds to a grid the digits, notes, colours and strikes that only the other has.
 * @param {Save} ahead
 * @param {Save} behind
 * @returns {Save}
 */
function combine(ahead, behind) {
  const marks = Array.from({ length: Math.max(ahead.marks.length, behind.marks.length) }, (_, cell) => {
    const [digit, notes, colour] = [digitOf, notesOf, colourOf].map((part) => part(ahead.marks[cell] ?? 0) || part(behind.marks[cell] ?? 0));
    return markOf(digit, notes, colour);
  });
  const added = countDigits(marks) - countDigits(ahead.marks);
  const perhapsWrong = countDigits(behind.marks) - behind.right;
  return {
    ...ahead, marks, struck: union(ahead.struck, behind.struck), checkpoint: ahead.checkpoint ?? behind.checkpoint,
    left: Math.max(0, ahead.left - added), right: ahead.right + Math.max(0, added - perhapsWrong), ms: Math.max(ahead.ms, behind.ms),
  };
}

/**
 * Keeps the earliest solve, the best time and every day of a streak. Two grids under way are
 * combined if they agree. If not, the one that has got further is kept.
 * @param {Save} ours
 * @param {Save} theirs
 * @returns {{save: Save, grids: "" | "combined" | "kept" | "replaced"}} grids says what became of two that differed
 */
export function merge(ours, theirs) {
  const ahead = greater(ours, theirs, advancement);
  const sameAttempt = stage(ours) === stage(theirs) && !ahead.solved;
  const clash = sameAttempt && disagree(ours, theirs);
  const grid = sameAttempt && !clash ? combine(ahead, ahead === ours ? theirs : ours) : ahead;
  const best = Math.min(ours.best ?? Infinity, theirs.best ?? Infinity);
  const save = {
    ...grid,
    ...movesTo(ours, grid),
    hints: sameAttempt ? Math.max(ours.hints, theirs.hints) : grid.hints,
    hinted: sameAttempt ? union(ours.hinted ?? [], theirs.hinted ?? []) : grid.hinted,
    helped: union(ours.helped, theirs.helped),
    address: ours.address ?? theirs.address,
    opened: Math.max(ours.opened ?? 0, theirs.opened ?? 0) || undefined,
    result: greater(ours.result, theirs.result, earliness),
    best: best < Infinity ? best : undefined,
    days: union(ours.days, theirs.days),
    played: union(ours.played, theirs.played).slice(-2),
    peeked: ours.peeked || theirs.peeked,
  };
  if (clash) return { save, grids: ahead === ours ? "kept" : "replaced" };
  const differ = [ours, theirs].every(({ marks }) => marks.some(Boolean)) && String(save.marks) !== String(ours.marks);
  return { save, grids: sameAttempt && differ ? "combined" : "" };
}
