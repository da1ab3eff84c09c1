// Takes the player through the engine's next move, a stage at a time.
import { checkDigits, lostNotes } from "./check.js";
import { element } from "./dom.js";
import { ask } from "./engine.js";
import { stepTints } from "./reasoning.js";
import { root } from "./site.js";
import { unpackStep } from "./steps.js";
import { say, text } from "./words.js";
/** @import { Advice, Stage } from "./advice" */
/** @import { Game } from "./game" */
/** @import { Step } from "./reasoning" */
/** @import { Session } from "./session" */
/** @import { Phrase, Value } from "./words" */

/** @typedef {Step & {technique: string, name: Phrase, where: Phrase, area: number[], reason: Value}} HintStep */
/** @typedef {(change: (game: Game) => void, then?: () => Stage) => void} Edit changes the grid, and closes the advice or shows more */

const PATIENCE_MS = 200; // a quicker answer needs no word about waiting
const IDLE_MS = 1500;

export class Hints {
  #session;
  #advice;
  #edit;
  #select;
  /** The grid that the engine is thinking about. */
  #asked = "";
  /** Each cell and its notes, once they have been said to leave out the answer. */
  #pointedOut = new Set();
  #prepared = false;

  /**
   * @param {Session} session
   * @param {Advice} advice
   * @param {Edit} edit
   * @param {(cell: number) => void} select
   */
  constructor(session, advice, edit, select) {
    this.#session = session;
    this.#advice = advice;
    this.#edit = edit;
    this.#select = select;
  }

  /** Has the engine ready before it is needed, unless the player is saving data. */
  prepare() {
    if (this.#prepared || /** @type {any} */ (navigator).connection?.saveData) return;
    this.#prepared = true;
    setTimeout(() => this.#nextMove(undefined).catch(() => {}), IDLE_MS);
  }

  /**
   * Opens a hint, or takes the open one a stage further. Mistakes come first.
   * @param {number | undefined} cell the selected one
   */
  hint(cell) {
    const { stage } = this.#advice;
    const { game, puzzle } = this.#session;
    if (stage?.leadsOn) return stage.next?.[1]();
    if (game.mistakes().length) return this.check();
    const lost = game.lostNotes();
    const known = this.#pointedOut.size;
    for (const cell of lost) this.#pointedOut.add(`${cell}:${game.notes(cell)}`);
    if (this.#pointedOut.size === known) return this.#open(cell, true);
    this.#count();
    this.#advice.show(lostNotes(puzzle, lost, () => this.#open(cell, false)));
  }

  check() {
    const { game } = this.#session;
    if (game.mistakes().length && !this.#advice.stage?.tints?.includes("wrong")) this.#count();
    this.#advice.show(checkDigits(game, () => this.#edit((game) => game.rewind())));
  }

  /**
   * @param {number | undefined} cell
   * @returns {Promise<HintStep[]>} none where logic has no move
   */
  async #nextMove(cell) {
    const { game, puzzle } = this.#session;
    const position = { digits: game.digits().join(""), ruledOut: puzzle.cells.map((cell) => game.ruledOut(cell)) };
    const steps = await ask({ hint: { puzzle: puzzle.clues, tier: puzzle.tier, cell: cell ?? -1, ...position } });
    return steps.map((/** @type {any} */ step) => ({ ...step, ...unpackStep(step.drawing) }));
  }

  /**
   * @param {number | undefined} cell
   * @param {boolean} counts
   */
  async #open(cell, counts) {
    const grid = () => String(this.#session.game.marks);
    const asked = grid();
    if (this.#asked === asked) return;
    this.#asked = asked;
    let { stage } = this.#advice;
    const isWanted = () => grid() === asked && this.#advice.stage === stage && !this.#session.paused;
    const wait = setTimeout(() => isWanted() && this.#advice.show((stage = plain("player.hint.waiting"))), PATIENCE_MS);
    const steps = await this.#nextMove(cell).catch(() => undefined);
    clearTimeout(wait);
    this.#asked = "";
    if (!isWanted()) return this.#advice.stage === stage && this.#advice.show(undefined);
    if (!steps) return this.#advice.show(plain("player.hint.failed"));
    if (!steps.length) return this.#advice.show(this.#stalled(cell));
    if (counts) this.#count();
    this.#advice.show(this.#where(steps));
  }

  #count() {
    this.#session.hints++;
    this.#session.commit();
  }

  /**
   * Only a pasted puzzle can be beyond every technique.
   * @param {number | undefined} selected
   * @returns {Stage}
   */
  #stalled(selected) {
    const { game, puzzle } = this.#session;
    const cell = selected === undefined || game.digit(selected) ? game.digits().indexOf(0) : selected;
    const reveal = () => {
      this.#count();
      this.#select(cell);
      this.#edit((game) => game.place(cell, puzzle.solution[cell], true));
    };
    return { ...plain("player.hint.stalled"), next: [say("player.hint.reveal", { cell: puzzle.cellName(cell) }), reveal] };
  }

  /**
   * @param {HintStep[]} steps
   * @returns {Stage}
   */
  #where(steps) {
    const { puzzle } = this.#session;
    const [step] = steps;
    const stage = { heading: heading(steps, 0), leadsOn: true, tints: puzzle.cells.map((cell) => (step.area.includes(cell) ? "area" : "")) };
    const showTechnique = () => this.#advice.show({
      ...stage, words: [text(step.where), " ", ...linked("player.hint.technique", step)],
      next: [say("player.hint.show"), () => this.#advice.show(this.#reasoning(steps, 0))],
    });
    return { ...stage, words: [text(step.where)], next: [say("player.hint.which"), showTechnique] };
  }

  /**
   * @param {HintStep[]} steps
   * @param {number} index
   * @returns {Stage}
   */
  #reasoning(steps, index) {
    const { game, puzzle } = this.#session;
    const step = steps[index];
    const { places } = step;
    for (const [cell, digits] of step.removes) game.shown[cell] |= digits;
    this.#session.commit();
    const playTo = (/** @type {number} */ end) => () => {
      if (places) this.#select(places.cell);
      this.#edit((game) => game.play(...steps.slice(index, end)), places ? undefined : () => this.#reasoning(steps, end));
    };
    return {
      heading: heading(steps, index), leadsOn: true, tints: stepTints(puzzle, step), step,
      words: linked("player.hint.reason", step),
      skip: steps.length - index > 2 ? playTo(steps.length - 1) : undefined,
      next: [places ? say("player.hint.enter", places) : say("player.hint.note"), playTo(index + 1)],
    };
  }
}

/** @type {(line: string) => Stage} */
const plain = (line) => ({ heading: say("player.tool.hint"), words: [say(line)] });

/** @type {(steps: HintStep[], index: number) => string} */
const heading = ({ length }, index) => (length > 1 ? say("player.hint.step", { number: index + 1, total: length }) : say("player.tool.hint"));

/**
 * Words a line about a step, with the technique's name as a link to the guide.
 * @param {string} line
 * @param {HintStep} step
 */
function linked(line, { technique, name, reason }) {
  const [before, after = ""] = say(line, { technique: "\0", reason }).split("\0");
  return [before, element("a", { href: `${root}techniques/#${technique}` }, text(name)), after];
}
