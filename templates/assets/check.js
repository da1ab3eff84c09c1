// What a check, or a hint, says of the player's own mistakes.
import { say } from "./words.js";
/** @import { Stage } from "./advice" */
/** @import { Game } from "./game" */
/** @import { Puzzle } from "./puzzle" */

/**
 * Mistakes of one sort, and how to point them out.
 * @typedef {Pick<Stage, "words" | "tints"> & {ids: string[]}} Fault each mistake has an ID, so that hearing of it again is no new hint
 */

const MOST_NAMED = 4;

/**
 * @param {Puzzle} puzzle
 * @param {string} line names the places, and has a twin that only counts them
 * @param {{id: string, cells: number[]}[]} places
 * @returns {Fault | undefined}
 */
function pointOut(puzzle, line, places) {
  if (!places.length) return undefined;
  const cells = { join: "and", items: places.map((place) => puzzle.cellName(place.cells[0])) };
  return {
    ids: places.map((place) => place.id),
    words: [say(places.length > MOST_NAMED ? `${line}-counted` : line, { count: places.length, cells })],
    tints: puzzle.cells.map((cell) => (places.some((place) => place.cells.includes(cell)) ? "wrong" : "")),
  };
}

/** @param {Game} game */
export const wrongDigits = (game) =>
  pointOut(game.puzzle, "player.check.wrong", game.mistakes().map((cell) => ({ id: `digit:${cell}:${game.digit(cell)}`, cells: [cell] })));

/** @param {Game} game */
export const lostNotes = (game) =>
  pointOut(game.puzzle, "player.check.notes", game.lostNotes().map((cell) => ({ id: `notes:${cell}:${game.notes(cell)}`, cells: [cell] })));

/**
 * Finds the unfinished cages whose true set of digits the player has struck out.
 * @param {Game} game
 */
export function lostSets(game) {
  const { cages, solution } = game.puzzle;
  const lost = cages.filter(({ number, cells }) =>
    cells.some((cell) => !game.digit(cell)) && game.struck.has(`${number}:${cells.map((cell) => solution[cell]).sort().join("")}`));
  return pointOut(game.puzzle, "player.check.sets", lost.map(({ number, cells }) => ({ id: `set:${number}`, cells })));
}
