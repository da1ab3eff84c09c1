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
 * Counts the solves in each category. Its times, oldest first, are those of the solves without help.
 * @param {Iterable<Save>} saves
 */
export function bestTimes(saves) {
  /** @type {Map<string, Pick<Play, "kind" | "size" | "level"> & {solved: number, best: number, times: number[]}>} */
  const table = new Map();
  const solves = [...saves].filter((save) => save.result).sort((a, b) => Number(a.result?.at) - Number(b.result?.at));
  for (const { kind, size, level, best } of solves) {
    const row = table.get(category({ kind, size, level })) ?? { kind, size, level, solved: 0, best: Infinity, times: [] };
    table.set(category(row), row);
    row.solved++;
    if (best === undefined) continue;
    row.best = Math.min(row.best, best);
    row.times.push(best);
  }
  return table;
}

const FEWEST_TIMES = 3;
const MOST_TIMES = 10;

/** @param {number[]} times */
function median(times) {
  const sorted = [...times].sort((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/**
 * Gives the median of the latest times and, once there are enough, how far it is from that of the ones before.
 * @param {number[]} times oldest first
 * @returns {{ms?: number, change: number}}
 */
export function typicalTime(times) {
  if (times.length < FEWEST_TIMES) return { change: 0 };
  if (times.length < 2 * FEWEST_TIMES) return { ms: median(times), change: 0 };
  const count = Math.min(MOST_TIMES, times.length >> 1);
  const ms = median(times.slice(-count));
  return { ms, change: ms - median(times.slice(-2 * count, -count)) };
}
