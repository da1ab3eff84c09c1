// Streaks and best times, worked out from the saved boards.
import { dayBefore, ownToday } from "./site.js";
/** @import { Play, Save } from "./save-format" */

/**
 * A streak is a run of days, by the visitor's clock, on which a board was solved. It lasts until a whole day is missed.
 * @param {Iterable<Save>} saves
 */
export function streaks(saves) {
  /** @type {Map<string, number>} */
  const runTo = new Map();
  for (const day of [...saves].flatMap((save) => save.days).sort()) runTo.set(day, (runTo.get(dayBefore(day)) ?? 0) + 1);
  // After a journey west, or an import from further east, the last day can be tomorrow.
  const last = [...runTo.keys()].findLast((day) => dayBefore(day) <= ownToday()) ?? "";
  return { current: last >= dayBefore(ownToday()) ? (runTo.get(last) ?? 0) : 0, longest: Math.max(0, ...runTo.values()) };
}

/** @param {{hints: number, peeked?: boolean}} result */
export const isHelped = ({ hints, peeked }) => hints > 0 || !!peeked;

/** @param {Save | undefined} save */
export const isUnfinished = (save) => !!save && !save.result && save.marks.some(Boolean);

/** @param {Pick<Play, "kind" | "size" | "level">} board */
export const category = ({ kind, size, level }) => `${kind} ${size} ${level}`;

/**
 * Counts the solves in each category. Only those without help can set its best time.
 * @param {Iterable<Save>} saves
 */
export function bestTimes(saves) {
  /** @type {Map<string, Pick<Play, "kind" | "size" | "level"> & {solved: number, best: number}>} */
  const table = new Map();
  for (const { kind, size, level, result, best: time = Infinity } of saves) {
    if (!result) continue;
    const board = { kind, size, level };
    const { solved, best } = table.get(category(board)) ?? { solved: 0, best: Infinity };
    table.set(category(board), { ...board, solved: solved + 1, best: Math.min(best, time) });
  }
  return table;
}
