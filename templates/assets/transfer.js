// Progress as a file, to keep or to take to another device.
import { addDrills, areDrills, drillsDone } from "./drills-done.js";
import { merge } from "./merge.js";
import { readSave, VERSION } from "./save-format.js";
import { load, loadEverything, put } from "./saves.js";
import { askToPersist } from "./storage.js";
/** @import { Save } from "./save-format" */

export const exportAll = () => JSON.stringify({ gridpress: VERSION, boards: Object.fromEntries(loadEverything()), drills: drillsDone() });

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * Reports whether two saves hold the same, in whatever order they have their fields.
 * @param {Save} a
 * @param {Save} b
 */
function same(a, b) {
  const [first, second] = [a, b].map((save) => JSON.stringify(Object.entries(save).filter(([, value]) => (value ?? false) !== false).sort()));
  return first === second;
}

/**
 * @typedef {object} Report
 * @property {"newer" | "foreign" | "damaged" | "refused" | "known" | "taken"} outcome
 * @property {string} [board] where the damage is
 * @property {number} [count] boards that changed
 * @property {number} [drills] drills that were new
 * @property {{key: string, save: Save, grids: string}[]} [begun] the boards that both devices had begun, and what became of each
 */

/**
 * Merges an export into the progress that is here.
 * @param {string} text
 * @returns {Report}
 */
export function importAll(text) {
  const file = parse(text);
  if (file?.gridpress > VERSION) return { outcome: "newer" };
  if (!file?.gridpress || !file.boards) return { outcome: "foreign" };
  if (!areDrills(file.drills ?? {})) return { outcome: "damaged", board: "drills" };
  const boards = [];
  for (const [key, stored] of Object.entries(file.boards)) {
    const [theirs, ours] = [readSave(key, stored), load(key)];
    if (!theirs || (ours && ours.size !== theirs.size)) return { outcome: "damaged", board: key.slice(0, 40) };
    const merged = merge(ours ?? theirs, theirs);
    boards.push({ key, ...merged, isNews: !ours || !same(merged.save, merge(ours, ours).save) });
  }
  askToPersist();
  const changed = boards.filter((board) => board.isNews);
  const drills = addDrills(file.drills ?? {});
  if (!changed.every(({ key, save }) => put(key, save)) || drills === undefined) return { outcome: "refused" };
  const begun = boards.filter((board) => board.grids);
  return { outcome: changed.length || drills || begun.length ? "taken" : "known", count: changed.length, drills, begun };
}
