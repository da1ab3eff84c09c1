// The player's marks and their history.
import { COLOUR, colourOf, DIGIT, digitOf, markOf, notesOf } from "./marks.js";
import { bit, digitsOf } from "./puzzle.js";
/** @import { Puzzle } from "./puzzle" */

export { digitOf, markOf };

/** @typedef {{marks: number[], struck: string[]}} Position */
/**
 * One part of a move: a cell's mark changes, the checkpoint changes, or a cage's set (a string) is struck out or put back.
 * @typedef {[cell: number, before: number, after: number] | ["checkpoint", Position | null, Position | null] | string} Change
 */
/** @typedef {Change[]} Move */

export class Game {
  /**
   * @param {Puzzle} puzzle
   * @param {{marks?: number[], done?: Move[], undone?: Move[], struck?: string[], cleared?: number[], shown?: number[], checkpoint?: Position | null}} [saved]
   */
  constructor(puzzle, { marks = [], done = [], undone = [], struck = [], cleared = [], shown = [], checkpoint = null } = {}) {
    this.puzzle = puzzle;
    this.marks = puzzle.cells.map((cell) => (marks[cell] ?? 0) & (puzzle.givens[cell] ? COLOUR : ~0));
    this.done = [...done];
    this.undone = [...undone];
    this.struck = new Set(struck);
    /** For each cell, the notes that are missing only because a peer holds their digit. */
    this.cleared = puzzle.cells.map((cell) => cleared[cell] ?? 0);
    /** For each cell, the digits that hints have ruled out. */
    this.shown = puzzle.cells.map((cell) => shown[cell] ?? 0);
    /** The position to return to after trying something. */
    this.checkpoint = checkpoint;
  }

  /** @param {number} cell */
  digit(cell) {
    return this.puzzle.givens[cell] || digitOf(this.marks[cell]);
  }

  digits() {
    return this.puzzle.cells.map((cell) => this.digit(cell));
  }

  /** @param {number} cell */
  notes(cell) {
    return this.digit(cell) ? 0 : notesOf(this.marks[cell]);
  }

  /** @param {number} cell */
  colour(cell) {
    return colourOf(this.marks[cell]);
  }

  /**
   * Reports whether a cell's digit was entered after the checkpoint.
   * @param {number} cell
   */
  isTrial(cell) {
    const digit = digitOf(this.marks[cell]);
    return !!this.checkpoint && !!digit && digit !== digitOf(this.checkpoint.marks[cell]);
  }

  /** Reports whether the last move entered more than one digit, as Finish and Lone notes do. */
  lastFilledSeveral() {
    return (this.done.at(-1) ?? []).filter(([cell, before, after]) => typeof cell === "number" && digitOf(Number(before)) !== digitOf(Number(after))).length > 1;
  }

  /** Lists the cells that have just one note. */
  loneNotes() {
    return this.puzzle.cells.filter((cell) => digitsOf(this.notes(cell)).length === 1);
  }

  /**
   * Returns the digits that none of a cell's peers holds.
   * @param {number} cell
   */
  unseen(cell) {
    return this.puzzle.peers[cell].reduce((mask, peer) => mask & ~bit(this.digit(peer)), (1 << this.puzzle.size) - 1);
  }

  /**
   * Returns what an empty cell might hold, going by its notes unless they leave out the answer.
   * @param {number} cell
   */
  candidates(cell) {
    const notes = this.notes(cell);
    return this.unseen(cell) & (notes & bit(this.puzzle.solution[cell]) ? notes : ~0);
  }

  /**
   * Returns the digits that a hint may take as ruled out. Notes alone prove nothing: an earlier
   * hint must have given the reason, and the notes must still show the result.
   * @param {number} cell
   */
  ruledOut(cell) {
    const notes = this.notes(cell);
    return notes && this.shown[cell] & ~notes;
  }

  mistakes() {
    return this.puzzle.cells.filter((cell) => this.digit(cell) && this.digit(cell) !== this.puzzle.solution[cell]);
  }

  /** Lists the cells whose notes leave out their answer. */
  lostNotes() {
    return this.puzzle.cells.filter((cell) => this.notes(cell) && !(this.notes(cell) & bit(this.puzzle.solution[cell])));
  }

  /**
   * Notes stay under a digit, and show again if it is erased.
   * @param {number} cell
   * @param {number} digit
   * @param {boolean} tidy whether to take the digit out of its peers' notes
   */
  place(cell, digit, tidy) {
    if (!this.puzzle.givens[cell]) this.#move(() => this.#enter(cell, digit, tidy));
  }

  /**
   * Enters each lone note as a digit. Notes that this leaves alone wait for the next call.
   * @param {boolean} tidy
   */
  enterLoneNotes(tidy) {
    const lone = this.loneNotes().map((cell) => [cell, digitsOf(this.notes(cell))[0]]);
    this.#move(() => lone.forEach(([cell, digit]) => this.#enter(cell, digit, tidy)));
  }

  /** @param {number[]} digits by cell, for those that are empty */
  fill(digits) {
    this.#move(() => this.puzzle.cells.forEach((cell) => this.digit(cell) || this.#enter(cell, digits[cell], false)));
  }

  /**
   * Colours some cells, or clears their colour if all of them have this one.
   * @param {number[]} cells
   * @param {number} colour 0 for none
   */
  toggleColour(cells, colour) {
    const next = cells.every((cell) => this.colour(cell) === colour) ? 0 : colour;
    this.#move(() => cells.forEach((cell) => (this.marks[cell] = (this.marks[cell] & ~COLOUR) | markOf(0, 0, next))));
  }

  /**
   * Adds a note to the empty cells, or takes it out if all of them have it.
   * @param {number[]} cells
   * @param {number} digit
   */
  toggleNote(cells, digit) {
    const empty = cells.filter((cell) => !this.digit(cell));
    const note = markOf(0, bit(digit));
    const everywhere = empty.every((cell) => this.marks[cell] & note);
    this.#move(() => {
      for (const cell of empty) {
        this.marks[cell] = everywhere ? this.marks[cell] & ~note : this.marks[cell] | note;
        this.cleared[cell] &= ~bit(digit);
      }
    });
  }

  /**
   * Takes the top layer off each cell: its digit, or else its notes, or else its colour.
   * @param {number[]} cells
   */
  erase(cells) {
    const filled = cells.filter((cell) => digitOf(this.marks[cell]));
    this.#move(() => {
      for (const cell of cells.filter((cell) => !filled.includes(cell))) {
        this.marks[cell] &= this.notes(cell) ? COLOUR : 0;
        this.cleared[cell] = 0;
      }
      for (const cell of filled) this.#lift(cell);
    });
  }

  /** Notes that the player has already thinned out are kept. */
  fillNotes() {
    this.#move(() => {
      for (const cell of this.puzzle.cells) this.#note(cell, this.notes(cell) & this.unseen(cell) ? this.notes(cell) : 0, 0);
    });
  }

  /** @param {string} set a cage's number, a colon and a set's digits */
  strike(set) {
    this.#move(() => {}, [set]);
  }

  /**
   * Takes the digits that a hint has ruled out from the notes, as one move. A cell with no usable notes gets them.
   * @param {[cell: number, digits: number][]} strikes
   * @param {boolean} tidy whether notes that are already there also lose the digits that their peers hold
   */
  ruleOut(strikes, tidy) {
    this.#move(() => {
      for (const [cell, digits] of strikes) {
        const kept = this.notes(cell) & bit(this.puzzle.solution[cell]) ? this.notes(cell) : 0;
        if (kept && !tidy) this.marks[cell] &= ~markOf(0, digits);
        else this.#note(cell, kept, digits);
        this.shown[cell] |= digits;
      }
    });
  }

  /**
   * Begins again from a position, with no sets struck and no checkpoint. Earlier hints no longer count as proof.
   * @param {number[]} [marks] none for the empty grid
   * @param {number[]} [shown] for each cell, the digits that the position has ruled out
   */
  restart(marks = [], shown = []) {
    const fresh = new Game(this.puzzle, { marks, shown });
    this.#move(() => (this.marks = fresh.marks), [...this.struck, ...this.#checkpointTo(null)]);
    this.shown = fresh.shown;
  }

  setCheckpoint() {
    this.#move(() => {}, this.#checkpointTo({ marks: [...this.marks], struck: [...this.struck] }));
  }

  /** The checkpoint stays, for the next try. */
  returnToCheckpoint() {
    if (!this.checkpoint) return;
    const { marks, struck } = new Game(this.puzzle, this.checkpoint);
    this.#move(() => (this.marks = marks), [...this.struck, ...struck].filter((set) => this.struck.has(set) !== struck.has(set)));
  }

  undo() {
    const move = this.done.pop();
    if (!move) return;
    this.#apply(move, 1);
    this.undone.push(move);
  }

  redo() {
    const move = this.undone.pop();
    if (!move) return;
    this.#apply(move, 2);
    this.done.push(move);
  }

  /** Counts the moves since the first of the present mistakes was made, that one included. */
  movesSinceMistake() {
    return Math.max(0, ...this.mistakes().map((cell) => {
      const entered = this.done.findLastIndex((move) =>
        move.some((change) => change[0] === cell && digitOf(Number(change[1])) !== digitOf(Number(change[2]))));
      return entered < 0 ? 0 : this.done.length - entered;
    }));
  }

  /** Goes back to before the present mistakes. Older ones that were mended since stay mended. */
  rewind() {
    const digits = this.digits();
    for (let moves = this.movesSinceMistake(); moves; moves--) this.undo();
    const { undone } = this;
    this.#move(() => {
      for (const cell of this.mistakes()) {
        this.#lift(cell);
        if (digits[cell] === this.puzzle.solution[cell]) this.marks[cell] |= digits[cell];
      }
    });
    this.undone = undone;
  }

  /**
   * @param {Position | null} position
   * @returns {Change[]}
   */
  #checkpointTo(position) {
    return JSON.stringify(position) === JSON.stringify(this.checkpoint) ? [] : [["checkpoint", this.checkpoint, position]];
  }

  /**
   * @param {number} cell
   * @param {number} digit
   * @param {boolean} tidy
   */
  #enter(cell, digit, tidy) {
    this.#lift(cell);
    for (const peer of this.puzzle.peers[cell]) {
      const taken = tidy ? notesOf(this.marks[peer]) & bit(digit) : 0;
      this.cleared[peer] = (this.cleared[peer] & ~(this.unseen(peer) & bit(digit))) | taken;
      this.marks[peer] &= ~markOf(0, taken);
    }
    this.marks[cell] |= digit;
  }

  /**
   * Takes out a cell's digit, and gives its peers back the notes that only it had cleared.
   * @param {number} cell
   */
  #lift(cell) {
    const note = bit(digitOf(this.marks[cell]));
    this.marks[cell] &= ~DIGIT;
    if (note) for (const peer of this.puzzle.peers[cell]) this.marks[peer] |= markOf(0, note & this.cleared[peer] & this.unseen(peer));
  }

  /**
   * Writes an empty cell's notes, leaving out the digits that its peers hold.
   * @param {number} cell
   * @param {number} kept the notes to start from, or 0 for every digit
   * @param {number} without
   */
  #note(cell, kept, without) {
    if (this.digit(cell)) return;
    const notes = (kept || (1 << this.puzzle.size) - 1) & ~without;
    this.cleared[cell] = (kept && this.cleared[cell]) | (notes & ~this.unseen(cell));
    this.marks[cell] = markOf(0, notes & this.unseen(cell), this.colour(cell));
  }

  /**
   * Records whatever a change does to the marks as one move.
   * @param {() => void} change
   * @param {Change[]} [others] changes to the strikes and the checkpoint, which are made too
   */
  #move(change, others = []) {
    const before = [...this.marks];
    change();
    /** @type {Move} */
    const move = [...others];
    this.marks.forEach((after, cell) => after === before[cell] || move.push([cell, before[cell], after]));
    if (!move.length) return;
    this.undone = [move];
    this.redo();
  }

  /**
   * @param {Move} move
   * @param {1 | 2} side which to write of each change: 1 for before, 2 for after
   */
  #apply(move, side) {
    for (const change of move) {
      if (typeof change === "string") this.struck[this.struck.has(change) ? "delete" : "add"](change);
      else if (change[0] === "checkpoint") this.checkpoint = change[side];
      else this.marks[change[0]] = change[side];
    }
  }
}
