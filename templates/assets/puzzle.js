// A puzzle is houses, cages and rises. Cells count from 0, row by row, and a set of digits is a bit mask.
import { find } from "./dom.js";
import { boardName } from "./labels.js";
import { say } from "./words.js";

/** @typedef {{number: number, target: number, op: string, distinct: boolean, cells: number[]}} Cage */
/** @typedef {{kind: string, size: number, givens: string, regions: string, cages: Pick<Cage, "target" | "op" | "cells">[], signs?: number[][], thermos?: number[][]}} Clues as in puzzle JSON */
/**
 * A board as cmd/internal/web/play describes it.
 * @typedef {object} Description
 * @property {string} key its name in storage; with none it has no clock and is never saved
 * @property {string} kind
 * @property {number} level
 * @property {number} tier
 * @property {number} size
 * @property {string} givens
 * @property {string} solution empty while a prize puzzle's answer is kept back
 * @property {[type: string, numbers: string][]} houses
 * @property {[target: number, op: string, distinct: number, cells: number[]][]} cages
 * @property {number[][]} [rises] signs, or in a grid with boxes thermometers: cells from the smallest digit up
 */
/** @typedef {ReturnType<typeof makePuzzle>} Puzzle */

/** @param {number} count */
export const range = (count) => Array.from({ length: count }, (_, i) => i);

/** @param {number} digit 0 gives the empty set */
export const bit = (digit) => (1 << digit) >> 1;

/** @param {number} mask */
export const digitsOf = (mask) => [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => mask & bit(digit));

/** @param {Document} page */
export const readPuzzle = (page) => makePuzzle(JSON.parse(find("#puzzle", page).textContent ?? ""));

/** @param {Description} data */
export function makePuzzle(data) {
  const { key, kind, level, tier, size, rises = [] } = data;
  const hasSigns = rises.length > 0 && !data.houses.some(([type]) => type === "box");
  const cells = range(size * size);
  const row = (/** @type {number} */ cell) => Math.floor(cell / size);
  const column = (/** @type {number} */ cell) => cell % size;
  const cellName = (/** @type {number} */ cell) => say("cell.name", { row: row(cell) + 1, column: column(cell) + 1 });
  const houses = data.houses.flatMap(([type, numbers]) => range(size).flatMap((i) => {
    const members = cells.filter((cell) => numbers[cell] === String(i + 1));
    return members.length ? { type, cells: members, ...houseNames(type, i + 1, cellName(members[0])) } : [];
  }));
  /** @type {Cage[]} */
  const cages = data.cages.map(([target, op, distinct, cells], i) => ({ number: i + 1, target, op, distinct: !!distinct, cells }));
  const groups = [...houses, ...cages.filter((cage) => cage.distinct)];
  const grid = (/** @type {string} */ text) => [...text].map((digit) => Number(digit) || 0);
  const clamp = (/** @type {number} */ n) => Math.max(0, Math.min(size - 1, n));
  return {
    key, kind, level, tier, size, cells, houses, cages, rises, hasSigns, row, column, cellName,
    name: boardName(data),
    givens: grid(data.givens),
    solution: grid(data.solution),
    hasAnswer: /[1-9]/.test(data.solution),
    /** @type {Clues} */
    clues: { kind, size, cages, givens: data.givens, regions: data.houses.find(([type]) => type === "region")?.[1] ?? "", [hasSigns ? "signs" : "thermos"]: data.rises },
    cageOf: cells.map((cell) => cages.find((cage) => cage.cells.includes(cell))),
    /** For each cell, the others that cannot hold the same digit. */
    peers: cells.map((cell) => {
      const peers = new Set(groups.flatMap((group) => (group.cells.includes(cell) ? group.cells : [])));
      peers.delete(cell);
      return [...peers];
    }),
    /** @type {(cell: number, rows: number, columns: number) => number} stops at the grid's edge */
    shifted: (cell, rows, columns) => clamp(row(cell) + rows) * size + clamp(column(cell) + columns),
  };
}

/**
 * Screen readers say a jigsaw region's number. The grid does not show it, so written text names the region by its first cell.
 * @param {string} type
 * @param {number} number
 * @param {string} cell
 */
function houseNames(type, number, cell) {
  const spoken = say(type === "diagonal" ? `house.diagonal-${number}` : `house.${type}`, { number });
  return { spoken, name: type === "region" ? say("house.region-at", { cell }) : spoken };
}
