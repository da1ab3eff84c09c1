// What a saved board holds. docs/scripts.md describes each version, and every release must read them all.
import { digitOf, markOf, notesOf } from "./marks.js";

export const VERSION = 3;

/** A published board's key starts with its date, and a pasted one's with "play". */
export const KEY = /^(\d{4}-\d\d-\d\d|play)\/[\w-]+\/[0-9a-f]{8}$/;

/**
 * A board as it stands.
 * @typedef {object} Play
 * @property {string} kind
 * @property {number} size
 * @property {number} level 1 to 5, or 0 where the board has no rating
 * @property {number} left empty cells
 * @property {number} right correct digits entered
 * @property {boolean} solved a solved board keeps no moves, and no marks unless its answer is unpublished
 * @property {number[]} marks
 * @property {Move[]} done
 * @property {Move[]} undone
 * @property {string[]} struck each a cage's number, a colon and a set's digits
 * @property {number} ms
 * @property {number} hints
 * @property {string[]} helped the IDs of the techniques that hints have helped with
 * @property {string[]} [hinted] the IDs of the hints that have been counted
 * @property {boolean} [paused]
 * @property {boolean} [noting] whether the digit keys write notes
 * @property {Position | null} [checkpoint]
 * @property {string} [address] for a puzzle of play/, what follows the # in its address
 * @property {number} [opened] for such a puzzle, when it was last opened, in milliseconds since 1970
 * @property {number[]} [shown] for each cell, the digits that hints have ruled out
 * @property {number[]} [cleared] for each cell, the notes that were tidied away
 */
/**
 * What outlasts a restart or a replay. Dates are by the visitor's clock.
 * @typedef {object} History
 * @property {Result} [result] the first solve
 * @property {number} [best] the quickest first solve with no help, on any device
 * @property {string[]} days the dates that the board adds to a streak
 * @property {string[]} played the last two dates on which its grid was changed
 * @property {boolean} peeked whether its answer has been looked at
 */
/** @typedef {{ms: number, hints: number, peeked: boolean, at: number}} Result */
/** @typedef {Play & History & {version: number}} Save */
/** @import { Move, Position } from "./game" */

/** @typedef {(value: any) => boolean} Test */

/** @type {Test} */
const isCount = (n) => Number.isSafeInteger(n) && n >= 0;
/** @type {Test} */
const isFlag = (flag) => typeof flag === "boolean";
/** @type {(pattern: RegExp) => Test} */
const textLike = (pattern) => (text) => typeof text === "string" && pattern.test(text);
/** @type {(test: Test) => Test} */
const listOf = (test) => (list) => Array.isArray(list) && list.every(test);
/** @type {(test: Test) => Test} */
const optional = (test) => (value) => value === undefined || test(value);
/** @type {(tests: Record<string, Test>) => Test} */
const fields = (tests) => (value) => !!value && Object.entries(tests).every(([name, test]) => test(value[name]));

const isID = textLike(/^[\w-]+$/);
const isSet = textLike(/^\d+:\d+$/);
const areDates = listOf((date) => textLike(/^\d{4}-\d\d-\d\d$/)(date) && !Number.isNaN(Date.parse(date)));

/** @param {any} save */
function isSave(save) {
  const size = save?.size;
  /** @type {Test} */
  const isMark = (mark) => isCount(mark) && mark < markOf(0, 0, 7) && digitOf(mark) <= size && notesOf(mark) < 1 << size;
  /** @type {Test} */
  const isCheckpoint = (position) => position === null || fields({ marks: listOf(isMark), struck: listOf(isSet) })(position);
  /** @type {Test} */
  const isChange = (change) => isSet(change) || (Array.isArray(change) &&
    [change[1], change[2]].every(change[0] === "checkpoint" ? isCheckpoint : (mark) => isCount(change[0]) && change[0] < size * size && isMark(mark)));
  const areMoves = listOf(listOf(isChange));
  return fields({
    version: (version) => version === VERSION,
    kind: isID, size: () => isCount(size) && size <= 9, level: (level) => isCount(level) && level <= 5,
    left: isCount, right: isCount, solved: isFlag, ms: isCount, hints: isCount,
    marks: listOf(isMark), done: areMoves, undone: areMoves, struck: listOf(isSet),
    helped: listOf(isID), hinted: optional(listOf(textLike(/^[\w:.-]+$/))),
    checkpoint: optional(isCheckpoint), best: optional(isCount), opened: optional((ms) => isCount(ms) && !Number.isNaN(new Date(ms).getTime())), address: optional(textLike(/^\S+$/)),
    paused: optional(isFlag), noting: optional(isFlag), shown: optional(listOf(isCount)), cleared: optional(listOf(isCount)),
    result: optional(fields({ ms: isCount, hints: isCount, peeked: isFlag, at: isCount })),
    days: areDates, played: areDates, peeked: isFlag,
  })(save);
}

/**
 * Version 1 named a board in English, and kept a solve's date but not its time of day. It did not count
 * correct digits, so all are taken as right, but for one in a full grid that is not solved.
 * @param {string} key
 * @param {any} old
 */
function fromVersion1(key, { size, difficulty, left, solved, marks, done, undone, struck, ms, hints, result }) {
  return {
    version: 2,
    kind: key.split("/")[1].replace("mini-", ""),
    level: ["Easy", "Medium", "Hard", "Expert", "Extreme"].indexOf(difficulty) + 1,
    right: Array.isArray(marks) ? Math.max(0, marks.filter(digitOf).length - Number(!left && !solved)) : 0,
    size, left, solved, marks, done, undone, struck, ms, hints,
    result: result && { ms: result.ms, hints: result.hints, peeked: false, at: Date.parse(result.on) },
    days: result ? [result.on] : [], played: [], peeked: false,
  };
}

/**
 * Version 2 took the best time from the first solve, and counted a day as played even if the board was only opened.
 * @param {any} old
 */
function fromVersion2(old) {
  const { result, marks, done, undone, played } = old;
  const isTouched = result || marks?.some?.(Boolean) || done?.length || undone?.length;
  return { ...old, version: 3, helped: [], best: result && !result.hints && !result.peeked ? result.ms : undefined, played: isTouched ? played : [] };
}

/**
 * Reads a save of any version up to this one.
 * @param {string} key
 * @param {any} stored
 * @returns {Save | undefined} nothing if it is damaged, or from a later release
 */
export function readSave(key, stored) {
  if (!KEY.test(key)) return undefined;
  let save = stored;
  if (save?.version === 1) save = fromVersion1(key, save);
  if (save?.version === 2) save = fromVersion2(save);
  return isSave(save) ? save : undefined;
}
