// The moves of a board, read from the list on its solution page.
import { findAll } from "./dom.js";
import { unpackStep } from "./steps.js";
/** @import { Step } from "./reasoning" */

/**
 * @typedef {Step & {sentence: string, asides: Element | undefined, technique: HTMLElement, move: Move}} ToldStep technique is its link to the guide
 * @typedef {{number: number, cell: number, first: number, last: number, item: HTMLElement}} Move first and last count steps from 0
 */

export function readWalkthrough() {
  const techniques = findAll(".used a");
  /** @type {ToldStep[]} */
  const steps = [];
  const moves = findAll(".steps > li").map((item, index) => {
    /** @type {Move} */
    const move = { number: index + 1, cell: 0, first: steps.length, last: 0, item };
    for (const paragraph of findAll("[data-s]", item)) {
      const [technique, drawing] = (paragraph.dataset.s ?? "").split(",");
      const step = unpackStep(drawing);
      const asides = paragraph.nextElementSibling?.matches("details") ? paragraph.nextElementSibling : undefined;
      move.last = steps.push({ ...step, move, asides, technique: techniques[Number(technique)], sentence: paragraph.lastChild?.textContent?.trim() ?? "" }) - 1;
      move.cell = step.places?.cell ?? 0;
    }
    return move;
  });
  return { moves, steps };
}
