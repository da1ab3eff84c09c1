// One board being played: its game and timer, kept in step with storage and so with other tabs.
import { writeAddress } from "./address.js";
import { keepAwake } from "./awake.js";
import { findConflicts } from "./conflicts.js";
import { Game } from "./game.js";
import { digitOf } from "./marks.js";
import { isOwn, load, put, store, union } from "./saves.js";
import { settings } from "./settings.js";
import { Timer } from "./timer.js";
/** @import { Conflict } from "./conflicts" */
/** @import { Options } from "./mount" */
/** @import { Puzzle } from "./puzzle" */
/** @import { Result, Save } from "./save-format" */

/** @param {number[]} masks */
const unlessEmpty = (masks) => (masks.some(Boolean) ? [...masks] : undefined);

export class Session {
  /** @type {Conflict[]} */
  conflicts = [];
  /** @type {Result | undefined} the first solve */
  result;
  hints = 0;
  /** @type {string[]} the IDs of the hints that have been counted */
  hinted = [];
  /** @type {string[]} the IDs of the techniques that hints have helped with */
  helped = [];
  /** Whether the answer has been looked at. */
  peeked = false;
  solved = false;
  paused = false;
  /** Whether the digit keys write notes. */
  noting = false;
  /** Whether storage refused the last save, so that it lags behind the game. */
  unsaved = false;
  timer = new Timer();
  #position;
  #waiting;
  /** What lets a puzzle from play/ be found again. */
  #wayBack;
  /** @type {Save | undefined} */
  #beforeSolve;

  /**
   * @param {Puzzle} puzzle
   * @param {Options} [options]
   */
  constructor(puzzle, { position, waiting = false } = {}) {
    this.puzzle = puzzle;
    this.#position = position;
    this.#waiting = waiting;
    this.#wayBack = isOwn(puzzle.key) ? { address: writeAddress(puzzle.clues), opened: Date.now() } : {};
    this.game = new Game(puzzle, position);
    this.restore();
  }

  /** Takes up what is in storage. */
  restore() {
    const save = this.unsaved ? undefined : load(this.puzzle.key);
    if (save) {
      if (save.solved !== this.solved) this.timer = new Timer();
      // A solved board saves no digits if the page has its answer.
      if (!save.solved || !this.solved) this.game = new Game(this.puzzle, save.solved && !save.marks.length ? { marks: this.puzzle.solution } : save);
      this.paused = !!save.paused;
      this.noting = !!save.noting;
      this.peeked = save.peeked;
      this.hints = save.hints;
      this.hinted = save.hinted ?? [];
      this.helped = save.helped;
      this.result = save.result;
      this.timer.reach(save.ms);
    }
    this.#review();
    // An import can complete a grid, by combining the work of two devices.
    if (save && this.solved && !save.solved) this.commit();
  }

  /** Checks and saves the game. It must be called after every change. */
  commit() {
    const wasSolved = this.solved;
    this.#review();
    const { puzzle, solved, hints, helped, paused, noting } = this;
    const { key, kind, size, level } = puzzle;
    if (!key) return;
    if (solved && !wasSolved) this.#beforeSolve = load(key);
    const { marks, done, undone, struck, cleared, shown, checkpoint } = solved ? new Game(puzzle) : this.game;
    this.unsaved = !store(key, {
      kind, size, level, solved, paused, noting, hints, helped, hinted: solved ? [] : this.hinted, ms: this.timer.ms,
      left: this.game.digits().filter((digit) => !digit).length, right: this.#countRight(),
      marks: !solved ? [...marks] : puzzle.hasAnswer ? [] : this.game.marks.map(digitOf),
      done: [...done], undone: [...undone], struck: [...struck], cleared: unlessEmpty(cleared), shown: unlessEmpty(shown), checkpoint,
      ...this.#wayBack,
    });
    if (solved) this.result = load(key)?.result;
  }

  /**
   * Counts a hint once, however often it is opened.
   * @param {string[]} ids what it tells; it is free if all of that has been told before
   * @param {number} [cost]
   */
  countHint(ids, cost = 1) {
    if (ids.every((id) => this.hinted.includes(id))) return;
    this.hinted = union(this.hinted, ids);
    this.hints += cost;
    this.commit();
  }

  /** @param {string} technique the ID of one that a hint has helped with */
  noteHelp(technique) {
    this.helped = [...new Set([...this.helped, technique])];
    this.commit();
  }

  /** Saves the time without writing over moves that another tab has just made. */
  saveTime() {
    if (!this.timer.running) return;
    const save = load(this.puzzle.key);
    if (!save) this.commit();
    else if (!save.solved && save.ms < this.timer.ms) store(this.puzzle.key, { ...save, ...this.#wayBack, ms: this.timer.ms });
  }

  /** Runs the timer, and keeps the screen awake, only while the grid is unsolved and in view. */
  pace() {
    this.timer.run(!this.solved && !this.paused && !this.#waiting && !document.hidden);
    keepAwake(this.timer.running && settings.awake);
  }

  /** @param {boolean} waiting whether to hold the timer, with no curtain over the grid */
  wait(waiting) {
    this.saveTime();
    this.#waiting = waiting;
    this.pace();
  }

  /** Starts a solved board afresh. Its first result stands. */
  replay() {
    this.game = new Game(this.puzzle, this.#position);
    this.timer = new Timer();
    this.hints = 0;
    this.hinted = [];
    this.helped = [];
    this.commit();
  }

  /** Takes back the move that solved the board, with the result and the streak's day that it earned. */
  undoSolve() {
    const { result, best, days = [] } = this.#beforeSolve ?? {};
    const save = load(this.puzzle.key);
    if (save) put(this.puzzle.key, { ...save, result, best, days });
    this.result = result;
    this.game.undo();
    this.commit();
  }

  /** Where the answer is unpublished, a digit counts as right if it breaks no rule. */
  #countRight() {
    const { cells, solution, hasAnswer } = this.puzzle;
    return cells.filter((cell) => {
      const digit = digitOf(this.game.marks[cell]);
      return digit && (hasAnswer ? digit === solution[cell] : !this.conflicts.some((conflict) => conflict.cells.includes(cell)));
    }).length;
  }

  #review() {
    const digits = this.game.digits();
    this.conflicts = findConflicts(this.puzzle, digits);
    this.solved = digits.every(Boolean) && !this.conflicts.length;
    this.paused &&= !this.solved;
    this.pace();
  }
}
