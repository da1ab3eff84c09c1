// A puzzle and a position in it, as the address of play/ carries them. docs/player.md gives the fields.
import { markOf } from "./game.js";
/** @import { Game } from "./game" */
/** @import { Clues } from "./puzzle" */

/** Letters come through any chat or mail program whole. */
const OPERATORS = "+-*/=?";
const LETTERS = "asmdeh";

/** @param {string} grid A dot at a link's end would be taken for a full stop. */
const zeroed = (grid) => grid.replaceAll(".", "0");

/** @param {number[][]} [rises] */
const writeRises = (rises) => rises?.map((cells) => cells.join(".")).join("_");

/** @param {string} text */
const readCells = (text) => text.split(".").map((cell) => parseInt(cell));

/**
 * @param {Clues} clues
 * @param {Game} [game]
 * @returns {string} what follows the #
 */
export function writeAddress({ kind, givens, size, regions, cages, signs, thermos }, game) {
  const fields = {
    kind, regions, givens: zeroed(givens),
    cages: cages.map(({ target, op, cells }) => target + LETTERS[OPERATORS.indexOf(op)] + cells.join(".")).join("_"),
    signs: writeRises(signs), thermos: writeRises(thermos),
    size: (signs ?? thermos) && String(size), // as there may be no givens to count
    digits: game?.puzzle.cells.map((cell) => (game.puzzle.givens[cell] ? 0 : game.digit(cell))).join(""),
    notes: game?.puzzle.cells.map((cell) => game.notes(cell).toString(32).padStart(2, "0")).join(""),
  };
  return Object.entries(fields).flatMap(([name, value]) => (value && /[^0]/.test(value) ? `${name}=${value}` : [])).join("&");
}

/**
 * Nothing is checked here: the engine refuses what makes no puzzle.
 * @param {URLSearchParams} fields
 * @returns {Clues}
 */
export function readClues(fields) {
  const cages = (fields.get("cages")?.split("_") ?? []).map((cage) => {
    const [target, letter, cells = ""] = cage.split(/([a-z])/);
    return { target: Number(target), op: OPERATORS[LETTERS.indexOf(letter)] ?? "", cells: readCells(cells) };
  });
  const [givens, regions] = [fields.get("givens") ?? "", fields.get("regions") ?? ""];
  const area = givens.length || regions.length || cages.flatMap((cage) => cage.cells).length;
  const [signs, thermos] = ["signs", "thermos"].map((name) => fields.get(name)?.split("_").map(readCells));
  return { kind: fields.get("kind") ?? "", size: Number(fields.get("size")) || Math.sqrt(area), givens, regions, cages, signs, thermos };
}

/**
 * @param {URLSearchParams} fields
 * @param {number} size
 * @returns {number[] | undefined} nothing if the position is damaged
 */
export function readMarks(fields, size) {
  const area = size * size;
  const [digits, notes] = [fields.get("digits") ?? "0".repeat(area), fields.get("notes") ?? "00".repeat(area)];
  if (!new RegExp(`^[0-${size}]{${area}},([0-9a-f][0-9a-v]){${area}}$`).test(`${digits},${notes}`)) return undefined;
  return [...digits].map((digit, cell) => markOf(Number(digit), parseInt(notes.slice(2 * cell, 2 * cell + 2), 32) % (1 << size)));
}
