// The boards in storage, and the history that each one gathers as it is played.
import { isHelped, isUnfinished } from "./records.js";
import { KEY, readSave, VERSION } from "./save-format.js";
import { dayBefore, keepOffline, ownToday } from "./site.js";
import { askToPersist, names, read, write } from "./storage.js";
/** @import { Play, Save } from "./save-format" */

/** @type {WeakSet<Save>} the saves that this page wrote, which need no checking */
const written = new WeakSet();

/**
 * @param {string} key
 * @returns {Save | undefined}
 */
export function load(key) {
  const stored = key && read(key);
  return written.has(stored) ? stored : readSave(key, stored);
}

/**
 * Reports whether a board is the player's own, from play/. Those set no streak or best time.
 * @param {string} key
 */
export const isOwn = (key) => key.startsWith("play/");

/** Returns every published board by its key, oldest first. */
export const loadAll = () => loadEverything((key) => !isOwn(key));

/** @param {(key: string) => boolean} [isWanted] */
export function loadEverything(isWanted = () => true) {
  /** @type {Map<string, Save>} */
  const saves = new Map();
  for (const key of names().filter((name) => KEY.test(name) && isWanted(name)).sort()) {
    const save = load(key);
    if (save) saves.set(key, save);
  }
  return saves;
}

/**
 * Looks at the latest boards first, so a regular's answer takes only a few reads.
 * @param {string} kind
 */
export const hasSolvedKind = (kind) => names().filter((name) => name.includes(kind)).sort().reverse().some((key) => {
  const save = load(key);
  return save?.kind === kind && !!save.result;
});

/** @param {string} key a published board's */
export const folderOf = (key) => key.slice(0, key.lastIndexOf("/") + 1);

/** Lists the published boards that are begun but not solved, latest first. */
export const unfinished = () => [...loadAll()].filter(([, save]) => isUnfinished(save)).reverse();

/** Lists the player's own puzzles that are not solved, the last opened first. */
export const unsolvedOwn = () =>
  [...loadEverything(isOwn)].filter(([, save]) => save.address && !save.result).sort(([, a], [, b]) => (b.opened ?? 0) - (a.opened ?? 0));

export const keepUnfinishedOffline = () => keepOffline({ unfinished: unfinished().map(([key]) => folderOf(key)) });

/** @param {string[][]} lists */
export const union = (...lists) => [...new Set(lists.flat())].sort();

/**
 * Saves a board as it stands, and adds to its history.
 * @param {string} key
 * @param {Play} play
 * @returns {boolean} false if storage is full or blocked
 */
export function store(key, play) {
  const old = load(key);
  const [today, peeked] = [ownToday(), !!old?.peeked];
  const hasMoved = play.solved ? !old?.solved : play.marks.some((mark, cell) => mark !== (old?.marks[cell] ?? 0));
  const played = union(old?.played ?? [], hasMoved ? [today] : []).slice(-2);
  let { result, best, days = [] } = old ?? {};
  if (play.solved && !old?.solved) {
    if (!result && !isHelped({ hints: play.hints, peeked })) best = play.ms;
    result ??= { ms: play.ms, hints: play.hints, peeked, at: Date.now() };
    days = union(days, [today], played.filter((date) => date === dayBefore(today)));
    askToPersist();
  }
  const save = { ...play, version: VERSION, result, best, days, played, peeked };
  written.add(save);
  const stored = put(key, save);
  if (stored && isUnfinished(save) !== isUnfinished(old)) keepUnfinishedOffline();
  return stored;
}

/**
 * Remembers that a board's answer has been seen, even if the board has not been begun.
 * @param {Pick<Play, "kind" | "size" | "level"> & {key: string}} board
 */
export function markPeeked({ key, kind, size, level }) {
  const save = load(key) ?? {
    version: VERSION, kind, size, level, left: size * size, right: 0, solved: false,
    marks: [], done: [], undone: [], struck: [], ms: 0, hints: 0, helped: [], days: [], played: [],
  };
  put(key, { ...save, peeked: true });
}

/**
 * Writes a save as it is. What a later release wrote is never overwritten.
 * @param {string} key
 * @param {Save} save
 */
export function put(key, save) {
  if (read(key)?.version > VERSION) return false;
  const attempt = () => write(key, save);
  // Where storage is full, the oldest boards give up their undo history, which is most of their size.
  return attempt() || [...loadEverything()].some(([other, old]) =>
    other < key.slice(0, 10) && old.done.length + old.undone.length > 0 && write(other, { ...old, done: [], undone: [] }) && attempt());
}
