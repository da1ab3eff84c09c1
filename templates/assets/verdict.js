// What a drill says of the digit that the player enters: why it is right, or why it is wrong.
import { element } from "./dom.js";
import { linked } from "./lesson.js";
import { bit } from "./puzzle.js";
import { stepTints } from "./reasoning.js";
import { unpackStep } from "./steps.js";
import { askAloud } from "./waiting.js";
import { say, text } from "./words.js";
/** @import { Stage } from "./advice" */
/** @import { mountPlayer } from "./mount" */

/**
 * @typedef {object} Attempt
 * @property {ReturnType<typeof mountPlayer>} player
 * @property {{kind: string, technique: string, code: string}} drill
 * @property {{marks: number[], shown: number[]}} position the drill's, before any move
 * @property {number} cell
 * @property {number} digit
 */

/**
 * @param {Attempt} attempt
 * @returns {Promise<{words: (Node | string)[], step: import("./reasoning").Step, gone: [number, number][]}[] | undefined>} nothing if the player has moved on
 */
async function explain({ player, drill, cell, digit }) {
  const steps = await askAloud(player.advice, { explain: { ...drill, cell, digit } });
  return steps?.map((/** @type {any} */ { technique, name, reason, drawing, gone = [] }) => {
    const words = linked("player.hint.reason", { technique, name: text(name), reason: text(reason) });
    return { words, step: { ...unpackStep(drawing), gone: new Map(gone) }, gone };
  });
}

/**
 * Goes through the move from the drill's own position. The player's digit returns when the panel closes.
 * @param {Attempt} attempt
 * @param {Stage["next"]} onward
 */
export async function explainRight(attempt, onward) {
  const { player: { session: { game, puzzle }, advice }, position, cell, digit } = attempt;
  const steps = await explain(attempt);
  if (!steps) return;
  const target = steps.at(-1)?.step.places?.cell ?? cell;
  const elsewhere = target === cell ? [] : [say("practice.elsewhere", { cell: puzzle.cellName(cell), digit, other: puzzle.cellName(target) }), " ", element("br")];
  let replays = 0;
  const closed = () => game.done.length === replays && game.place(cell, digit, true); // unless a new move has closed it
  const show = (/** @type {number} */ at) => {
    game.restart(position.marks, position.shown);
    game.ruleOut(steps.slice(0, at).flatMap(({ gone, step }) => [...gone, ...step.removes]), true);
    replays = game.done.length;
    const { words, step } = steps[at];
    advice.show({
      heading: say(steps.length > 1 ? "practice.right-step" : "practice.right", { number: at + 1, total: steps.length }),
      words: at ? words : [...elsewhere, ...words], step, tints: stepTints(puzzle, step), closed,
      back: at ? () => show(at - 1) : undefined,
      next: at + 1 < steps.length ? [say("practice.go-on"), () => show(at + 1)] : onward,
    });
  };
  show(0);
}

/**
 * The digit is taken out again: at once if a step is drawn in its cell, or else when the panel closes.
 * @param {Attempt} attempt
 */
export async function explainWrong(attempt) {
  const { player: { session: { game, puzzle, conflicts }, advice }, position, cell, digit } = attempt;
  const closed = () => game.digit(cell) === digit && game.erase([cell]);
  const names = { cell: puzzle.cellName(cell), digit };
  /** @type {(words: (Node | string)[], more: Partial<Stage>) => void} */
  const show = (words, more) =>
    advice.show({ heading: say("practice.wrong", names), words, next: [say("practice.again"), () => advice.show(undefined)], closed, ...more });
  const marked = (/** @type {number[]} */ cells) => ({ tints: puzzle.cells.map((other) => (cells.includes(other) ? "wrong" : "")) });

  const conflict = conflicts.find(({ cells }) => cells.includes(cell));
  if (conflict) return show([conflict.rule], marked(conflict.cells));
  const steps = await explain(attempt);
  if (!steps?.length) return steps ? show([say(position.shown[cell] & bit(digit) ? "practice.not-noted" : "practice.no-reason", names)], marked([cell])) : closed();
  closed();
  const [{ words, step }] = steps;
  show(words, { step, tints: stepTints(puzzle, step) });
}
