// Takes a Sudoku's givens cell by cell, as someone copies them from a newspaper.
import { findConflicts } from "./conflicts.js";
import { button, element, find } from "./dom.js";
import { loadEngine } from "./engine.js";
import { Game } from "./game.js";
import { Grid } from "./grid.js";
import { keepFocusFrom, listenToKeys } from "./keyboard.js";
import { digitKeys, tool } from "./keypad.js";
import { listenToPointer } from "./pointer.js";
import { Speech } from "./speech.js";
import { say } from "./words.js";
/** @import { Puzzle } from "./puzzle" */

/** @typedef {string | HTMLElement} Refusal */

/**
 * @param {Puzzle} puzzle an empty one
 * @param {string} typed the cells so far
 * @param {(givens: string) => Promise<Refusal>} submit says why the puzzle cannot be played, if it cannot
 */
export function startTyping(puzzle, typed, submit) {
  const game = new Game(puzzle, { marks: /^\d{81}$/.test(typed) ? [...typed].map(Number) : [] });
  const grid = new Grid(find(".board"), puzzle);
  const speech = new Speech(grid);
  const message = element("p", { role: "status" });
  let cursor = 0;
  /** Where the present run of typing began. Erase steps back over that run, but no further. */
  let runStart = 0;

  /** @param {Refusal} [refusal] */
  function paint(refusal) {
    const conflicts = findConflicts(puzzle, game.digits());
    const wrong = conflicts.flatMap((conflict) => conflict.cells);
    const inLine = (/** @type {number} */ cell) => puzzle.row(cell) === puzzle.row(cursor);
    grid.paint(game, puzzle.cells.map((cell) =>
      (wrong.includes(cell) ? "wrong" : cell === cursor ? "selected" : inLine(cell) ? "peer" : "") + (cell === cursor ? " cursor" : "")));
    speech.describe(game, { cells: [cursor], cursor }, wrong);
    const fault = refusal ?? conflicts[0]?.rule;
    const count = game.digits().filter(Boolean).length;
    message.className = fault ? "fault" : "";
    message.replaceChildren(fault ?? (count ? say("play.typed", { count }) : say("play.prompt")));
  }

  /** @param {number} cell */
  function moveTo(cell) {
    cursor = Math.max(0, Math.min(puzzle.cells.length - 1, cell));
    paint();
    grid.cells[cursor].focus({ preventScroll: true });
  }

  /** @param {number} cell */
  function choose(cell) {
    moveTo(cell);
    runStart = cursor;
  }

  /**
   * The address keeps the digits, so that neither a reload nor Back loses them.
   * @param {() => void} change
   * @param {number} next
   */
  function edit(change, next) {
    change();
    const hash = `#typed=${game.digits().join("")}`;
    if (hash !== location.hash) history.replaceState(null, "", location.pathname + hash); // Safari limits how often
    moveTo(next);
    runStart = Math.min(runStart, cursor);
  }

  const commands = {
    type: (/** @type {number} */ digit) => edit(() => game.place(cursor, digit, false), cursor + 1),
    blank: () => edit(() => game.erase([cursor]), cursor + 1),
    erase() {
      const cell = game.digit(cursor) ? cursor : Math.max(runStart, cursor - 1);
      edit(() => game.erase([cell]), cell);
    },
    undo: () => edit(() => game.undo(), Number(game.done.at(-1)?.[0][0] ?? cursor)),
    redo: () => edit(() => game.redo(), cursor),
    move: (/** @type {number} */ rows, /** @type {number} */ columns) => choose(puzzle.shifted(cursor, rows, columns)),
    touch: choose,
    focus: (/** @type {number} */ cell) => cell === cursor || choose(cell),
  };

  async function play() {
    if (!game.digits().some(Boolean)) return paint(say("play.refused.nothing"));
    message.textContent = say("play.checking");
    paint((await submit(game.digits().join(""))) || undefined);
  }

  find(".board img").setAttribute("alt", "");
  const controls = find(".controls");
  controls.append(element("div", { class: "keys typing" },
    element("div", { class: "strip" }, message),
    digitKeys(puzzle.size, commands.type),
    element("div", { class: "tools" },
      tool("undo", commands.undo), tool("erase", commands.erase), button(say("play.blank"), commands.blank, { class: "blank" })),
    element("div", { class: "tools" },
      tool("restart", () => edit(() => game.restart(), 0)), button(say("play.start"), play, { class: "primary" }))));
  listenToKeys(grid.element, commands);
  listenToPointer(grid, commands);
  keepFocusFrom(controls, grid.element);
  paint();
  loadEngine().catch(() => {}); // it loads while they type
  return { refuse: paint };
}
