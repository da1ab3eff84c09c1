// The Hint and Check tools. Mistakes are pointed out first, and then the engine's next move is taught.
import { lostNotes, lostSets, wrongDigits } from "./check.js";
import { loadEngine } from "./engine.js";
import { Lesson } from "./lesson.js";
import { settings } from "./settings.js";
import { savesData } from "./site.js";
import { askAloud } from "./waiting.js";
import { say, text } from "./words.js";
/** @import { Advice, Stage } from "./advice" */
/** @import { Game } from "./game" */
/** @import { Session } from "./session" */

/** @typedef {(change: (game: Game) => void, then?: () => Stage) => void} Edit changes the grid, and closes the advice or shows more */
/**
 * Whoever is being helped: a player, or a reader of the solution page.
 * @typedef {object} Pupil
 * @property {Pick<Session, "puzzle" | "game" | "paused" | "countHint" | "noteHelp">} session
 * @property {Advice} advice
 * @property {Edit} edit
 * @property {(cell: number) => void} select
 */

const IDLE_MS = 1500;

export class Hints {
  /** @type {Pupil} */
  #pupil;
  /** The IDs of the lost notes and sets that a hint has pointed out. It does so once, and then goes on in spite of them. */
  #pointedOut = new Set();
  #prepared = false;

  /**
   * @param {Pupil["session"]} session
   * @param {Advice} advice
   * @param {Edit} edit
   * @param {(cell: number) => void} select
   */
  constructor(session, advice, edit, select) {
    this.#pupil = { session, advice, edit, select };
    queueMicrotask(() => session.paused || Lesson.resume(this.#pupil)?.show()); // once the caller has put its page together
  }

  /** Has the engine ready before it is needed, unless the player is saving data. */
  prepare() {
    if (this.#prepared || savesData()) return;
    this.#prepared = true;
    setTimeout(() => loadEngine().catch(() => {}), IDLE_MS);
  }

  /**
   * Opens a hint, or takes the open one a stage further.
   * @param {number | undefined} cell the selected one
   */
  hint(cell) {
    const { session, advice } = this.#pupil;
    if (advice.stage?.leadsOn) return advice.stage.next?.[1]();
    if (session.game.mistakes().length) return this.check();
    const fault = [lostSets, lostNotes].map((find) => find(session.game)).find((found) => found?.ids.some((id) => !this.#pointedOut.has(id)));
    if (!fault) return this.#teach(cell);
    for (const id of fault.ids) this.#pointedOut.add(id);
    session.countHint(fault.ids);
    advice.show({ ...fault, heading: say("player.tool.hint"), next: [say("player.hint.go-on"), () => this.#teach(cell, 0)], leadsOn: true });
  }

  check() {
    const { session, advice, edit } = this.#pupil;
    const { game, puzzle } = session;
    const heading = say("player.tool.check");
    const wrong = wrongDigits(game);
    const fault = wrong ?? lostSets(game);
    if (!fault) return advice.show({ heading, words: [say(puzzle.cells.some((cell) => game.notes(cell)) ? "player.check.right-but-notes" : "player.check.right")] });
    session.countHint(fault.ids);
    const count = game.movesSinceMistake();
    const label = count ? say("player.check.back", { count }) : say("player.tool.erase");
    advice.show({ ...fault, heading, next: wrong && [label, () => edit((game) => game.rewind())] });
  }

  /**
   * @param {number | undefined} cell
   * @param {number} [cost] 0 if this press of Hint has been counted already
   */
  async #teach(cell, cost = 1) {
    const { session, advice } = this.#pupil;
    const steps = await askAloud(advice, { hint: question(session.game, cell) });
    if (!steps) return;
    if (!steps.length) return advice.show(this.#beyondLogic(cell));
    const worded = steps.map((/** @type {any} */ step) => ({ ...step, name: text(step.name), where: text(step.where), reason: text(step.reason) }));
    const lesson = new Lesson(this.#pupil, worded);
    session.countHint([`cell:${lesson.cell}`], cost);
    lesson.show();
  }

  /**
   * Offers a digit with no reason. Only a pasted puzzle can be beyond every technique.
   * @param {number | undefined} selected
   * @returns {Stage}
   */
  #beyondLogic(selected) {
    const { session, edit, select } = this.#pupil;
    const { game, puzzle } = session;
    const cell = selected === undefined || game.digit(selected) ? game.digits().indexOf(0) : selected;
    const reveal = () => {
      session.countHint([`cell:${cell}`]);
      select(cell);
      edit((game) => game.place(cell, puzzle.solution[cell], settings.tidy));
    };
    return { heading: say("player.tool.hint"), words: [say("player.hint.stalled")], next: [say("player.hint.reveal", { cell: puzzle.cellName(cell) }), reveal] };
  }
}

/**
 * Describes a game as a Question of cmd/internal/web/play.
 * @param {Game} game
 * @param {number} [cell]
 */
function question(game, cell = -1) {
  const { clues, tier, cells, cages } = game.puzzle;
  const lost = game.lostNotes(); // the hint writes these afresh
  const struck = [...game.struck].map((name) => name.split(":"));
  return {
    puzzle: clues, tier, cell, digits: game.digits().join(""),
    notes: cells.map((cell) => (lost.includes(cell) ? 0 : game.notes(cell))),
    ruledOut: cells.map((cell) => game.ruledOut(cell)),
    struck: cages.flatMap((cage) => struck.filter(([number]) => Number(number) === cage.number).map(([, set]) => ({ cell: cage.cells[0], digits: [...set].map(Number) }))),
  };
}
