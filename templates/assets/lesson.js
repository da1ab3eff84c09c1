// One move of the engine's, taught a stage at a time: where to look, the technique, then each step.
import { element } from "./dom.js";
import { stepTints } from "./reasoning.js";
import { settings } from "./settings.js";
import { root } from "./site.js";
import { unpackStep, withUnbrokenSums } from "./steps.js";
import { say } from "./words.js";
/** @import { Stage } from "./advice" */
/** @import { Pupil } from "./hints" */

/** @typedef {{technique: string, name: string, where: string, area: number[], reason: string, drawing: string, gone?: [number, number][]}} HintStep */
/** @typedef {{at: number, moves: number}} Visit a stage, and how many moves the game had when it was shown */

// The stages from 0 up are the steps.
const WHERE = -2;
const TECHNIQUE = -1;
const STORED = "gridpress:hint"; // in sessionStorage, while a hint is open

export class Lesson {
  #pupil;
  #steps;
  #drawings;
  #trail;

  /**
   * @param {Pupil} pupil
   * @param {HintStep[]} steps
   * @param {Visit[]} [trail] the stages that have led to the present one, and that one
   */
  constructor(pupil, steps, trail = [{ at: WHERE, moves: pupil.session.game.done.length }]) {
    this.#pupil = pupil;
    this.#steps = steps;
    this.#drawings = steps.map((step) => ({ ...unpackStep(step.drawing), gone: new Map(step.gone) }));
    this.#trail = trail;
  }

  /**
   * Returns the lesson that was open when this tab last left this grid, as it does to look at the guide.
   * @param {Pupil} pupil
   */
  static resume(pupil) {
    const stored = inTab((storage) => JSON.parse(storage.getItem(STORED) ?? "null"));
    return stored?.grid === gridOf(pupil) ? new Lesson(pupil, stored.steps, stored.trail) : undefined;
  }

  /** The cell that the move fills. */
  get cell() {
    return this.#drawings.at(-1)?.places?.cell;
  }

  show() {
    this.#pupil.advice.show(this.#stage());
  }

  /** @returns {Stage} */
  #stage() {
    const { at } = this.#trail[this.#trail.length - 1];
    const [index, total] = [Math.max(0, at), this.#steps.length];
    if (at !== WHERE) this.#pupil.session.noteHelp(this.#steps[index].technique);
    inTab((storage) => storage.setItem(STORED, JSON.stringify({ grid: gridOf(this.#pupil), steps: this.#steps, trail: this.#trail })));
    return {
      ...(at < 0 ? this.#nudge(at) : this.#reasoning(at)),
      heading: total > 1 ? say("player.hint.step", { number: index + 1, total }) : say("player.tool.hint"),
      back: this.#trail.length > 1 ? () => this.#back() : undefined,
      leadsOn: true, closed: forget,
    };
  }

  /**
   * @param {number} at
   * @returns {Stage}
   */
  #nudge(at) {
    const [step] = this.#steps;
    return {
      words: at === WHERE ? [step.where] : [step.where, " ", ...linked("player.hint.technique", step)],
      tints: this.#pupil.session.puzzle.cells.map((cell) => (step.area.includes(cell) ? "area" : "")),
      next: [say(at === WHERE ? "player.hint.which" : "player.hint.show"), () => this.#pupil.advice.show(this.#goTo(at === WHERE ? TECHNIQUE : 0))],
    };
  }

  /**
   * @param {number} index
   * @returns {Stage}
   */
  #reasoning(index) {
    const { session, edit, select } = this.#pupil;
    const [step, last] = [this.#drawings[index], this.#steps.length - 1];
    const { places } = step;
    const noteUpTo = (/** @type {number} */ end) => () => {
      const strikes = this.#drawings.slice(index, end).flatMap(({ gone, removes }) => [...gone, ...removes]);
      for (const skipped of this.#steps.slice(index + 1, end)) session.noteHelp(skipped.technique);
      edit((game) => game.ruleOut(strikes, settings.tidy), () => this.#goTo(end));
    };
    const enter = (/** @type {{cell: number, digit: number}} */ { cell, digit }) => () => {
      select(cell);
      edit((game) => game.place(cell, digit, settings.tidy));
    };
    return {
      words: linked("player.hint.reason", this.#steps[index]), tints: stepTints(session.puzzle, step), step,
      skip: last - index > 1 ? noteUpTo(last) : undefined,
      next: places ? [say("player.hint.enter", places), enter(places)] : [say("player.hint.note"), noteUpTo(index + 1)],
    };
  }

  /** @param {number} at */
  #goTo(at) {
    this.#trail.push({ at, moves: this.#pupil.session.game.done.length });
    return this.#stage();
  }

  /** Also takes back the notes that were written on the way, so that the grid is again as the words describe it. */
  #back() {
    const [before, now] = this.#trail.slice(-2);
    this.#trail.pop();
    if (now.moves > before.moves) this.#pupil.edit((game) => game.undo(), () => this.#stage());
    else this.show();
  }
}

/**
 * Says which grid a stored lesson is for. The script's address changes with each release, so none reads another's.
 * @param {Pupil} pupil
 */
const gridOf = ({ session: { puzzle, game } }) => String([import.meta.url, location.pathname, puzzle.solution, game.marks]);

const forget = () => inTab((storage) => storage.removeItem(STORED));

/** @param {(storage: Storage) => any} use */
function inTab(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined; // storage is blocked, so a hint lasts only as long as its page
  }
}

/**
 * Words a line about a step, with the technique's name as a link to the guide.
 * @param {string} line
 * @param {Pick<HintStep, "technique" | "name" | "reason">} step
 */
export function linked(line, { technique, name, reason }) {
  const [before, after = ""] = say(line, { technique: "\0", reason: withUnbrokenSums(reason) }).split("\0");
  return [before, element("a", { href: `${root}techniques/#${technique}` }, name), after];
}
