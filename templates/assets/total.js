// Adds up the selected cells, so that the rule of 45 needs no arithmetic on paper.
import { say } from "./words.js";
/** @import { Game } from "./game" */
/** @import { Puzzle } from "./puzzle" */

const MOST_NAMED = 3; // more cells than this are only counted

/**
 * Says what the selection adds up to and, where it holds whole houses, what follows from that.
 * @param {Game} game
 * @param {number[]} cells
 * @returns {{total: string, follows: string} | undefined} nothing unless the cells lie in several cages
 */
export function selectionTotal(game, cells) {
  const { puzzle } = game;
  if (cells.every((cell) => puzzle.cageOf[cell] === puzzle.cageOf[cells[0]])) return undefined;
  const { sum, open } = addUp(game, cells);
  const total = open.length ? say("player.total.open", { sum, cells: name(puzzle, open) }) : say("player.total.whole", { sum });
  const housed = inWholeHouses(puzzle, cells);
  const houses = (housed.length * (puzzle.size + 1)) / 2; // a house's digits average (size + 1) / 2
  const outside = cells.filter((cell) => !housed.includes(cell));
  const [entered, outies] = [sumOfDigits(game, outside), outside.filter((cell) => !game.digit(cell))];
  /** @type {(more: number, less: number, unknown: number[]) => string} */
  const difference = (more, less, unknown) => say("player.total.follows", { more, less, rest: more - less, cells: name(puzzle, unknown) });
  if (housed.length && open.length && !outies.length) return { total, follows: difference(houses + entered, sum, open) };
  if (housed.length && outies.length && !open.length) return { total, follows: difference(sum, houses + entered, outies) };
  return { total, follows: "" };
}

/** @type {(game: Game, cells: number[]) => number} */
const sumOfDigits = (game, cells) => cells.reduce((sum, cell) => sum + game.digit(cell), 0);

/** @type {(puzzle: Puzzle, cells: number[]) => import("./words").Value} */
const name = (puzzle, cells) =>
  (cells.length > MOST_NAMED ? say("player.total.cells", { count: cells.length }) : { join: " + ", items: [...cells].sort((a, b) => a - b).map(puzzle.cellName) });

/**
 * A cage's total counts if it is a sum and all its empty cells are selected. Otherwise only its digits do.
 * @param {Game} game
 * @param {number[]} cells
 * @returns {{sum: number, open: number[]}} open has the empty cells that the sum leaves out
 */
function addUp(game, cells) {
  const cages = game.puzzle.cages.filter((cage) => (cage.op === "+" || cage.cells.length === 1) &&
    cage.cells.some((cell) => !game.digit(cell)) && cage.cells.every((cell) => game.digit(cell) || cells.includes(cell)));
  const sum = cages.reduce((sum, cage) => sum + cage.target - sumOfDigits(game, cage.cells), sumOfDigits(game, cells));
  return { sum, open: cells.filter((cell) => !game.digit(cell) && !cages.some((cage) => cage.cells.includes(cell))) };
}

/**
 * Covers as much of the selection as it can with houses that do not overlap, and returns their cells.
 * Starting from each house in turn tries rows first, columns first and boxes first.
 * @param {Puzzle} puzzle
 * @param {number[]} cells
 */
function inWholeHouses({ houses }, cells) {
  const whole = houses.map((house) => house.cells).filter((house) => house.every((cell) => cells.includes(cell)));
  const covers = whole.map((_, first) => [...whole.slice(first), ...whole.slice(0, first)]
    .reduce((cover, house) => (house.some((cell) => cover.includes(cell)) ? cover : [...cover, ...house])));
  return covers.sort((a, b) => b.length - a.length)[0] ?? [];
}
