// A grid of the solution page, with the labels that sentences use for its rows, columns and boxes.
import { find, findAll } from "./dom.js";
import { Grid } from "./grid.js";
/** @import { Game } from "./game" */
/** @import { Puzzle } from "./puzzle" */
/** @import { Step } from "./reasoning" */

export class Plan {
  #labels;

  /**
   * @param {HTMLElement} holder
   * @param {Puzzle} puzzle
   */
  constructor(holder, puzzle) {
    this.grid = new Grid(find(".board", holder), puzzle);
    this.#labels = findAll(".plan i", holder);
  }

  /**
   * @param {Game} game
   * @param {string[]} tints
   * @param {Step | undefined} step
   */
  paint(game, tints, step) {
    this.grid.paint(game, tints, { step });
    // Labels and houses are in the same order: rows, columns, boxes.
    this.#labels.forEach((label, house) => label.classList.toggle("lit", !!step?.houses.includes(house)));
  }
}
