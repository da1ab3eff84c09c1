// Which drills of a lesson the player has done. A lesson is one technique on one kind's boards.
import { drillsDone, markDrillDone } from "./drills-done.js";

/** @typedef {{kind: string, technique: string}} Lesson */

/** After this many drills, Practice suggests the next technique. */
export const ENOUGH = 5;

/**
 * @param {Lesson} lesson
 * @returns {number[]} the drills' numbers, which count from 1
 */
export const numbersDone = ({ kind, technique }) =>
  (drillsDone()[technique] ?? []).filter((id) => id.startsWith(`${kind}.`)).map((id) => Number(id.slice(kind.length + 1)));

/** @type {(lesson: Lesson, number: number) => void} */
export const markDone = ({ kind, technique }, number) => markDrillDone(technique, `${kind}.${number}`);
