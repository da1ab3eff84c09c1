// Which of Practice's drills the player has done.
import { read, write } from "./storage.js";

const NAME = "drills";
const ID = /^[\w.-]{1,40}$/;

/** @typedef {Record<string, string[]>} Drills the IDs of the drills done, by technique */

/**
 * @param {any} value
 * @returns {value is Drills}
 */
export const areDrills = (value) => !!value && typeof value === "object" && !Array.isArray(value) &&
  Object.entries(value).every(([technique, ids]) => Array.isArray(ids) && [technique, ...ids].every((id) => typeof id === "string" && ID.test(id)));

/** @returns {Drills} */
export function drillsDone() {
  const stored = read(NAME);
  return areDrills(stored) ? stored : {};
}

/**
 * @param {Drills} drills
 * @returns {number | undefined} how many were new, or nothing if storage is full or blocked
 */
export function addDrills(drills) {
  const all = new Map(Object.entries(drillsDone()));
  const count = () => [...all.values()].flat().length;
  const before = count();
  for (const [technique, ids] of Object.entries(drills)) all.set(technique, [...new Set([...(all.get(technique) ?? []), ...ids])]);
  return count() === before || write(NAME, Object.fromEntries(all)) ? count() - before : undefined;
}

/** @type {(technique: string, id: string) => void} */
export const markDrillDone = (technique, id) => void addDrills({ [technique]: [id] });
