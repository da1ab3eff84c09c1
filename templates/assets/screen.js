// Puts a board's page together, and shows its state.
import { Advice } from "./advice.js";
import { element, find } from "./dom.js";
import { finishPanel } from "./finish.js";
import { Grid } from "./grid.js";
import { ERASER, Keypad } from "./keypad.js";
import { Menu } from "./menu.js";
import { hasSolvedKind } from "./saves.js";
import { settings } from "./settings.js";
import { contents, Speech } from "./speech.js";
import { Stopwatch } from "./stopwatch.js";
import { Strip } from "./strip.js";
import { justAppeared } from "./taps.js";
import { selectionTotal } from "./total.js";
import { say } from "./words.js";
/** @import { Commands, Mode } from "./commands" */
/** @import { Options } from "./mount" */
/** @import { Selection } from "./selection" */
/** @import { Session } from "./session" */

export class Screen {
  #board = find(".play .board");
  #unsaved = element("p", { class: "unsaved" }, say("player.unsaved"));
  /** @type {HTMLElement | undefined} */
  #finish;
  #adviceOpen = false;
  #session;
  #selection;
  #mode;
  #makeFinish;
  #strip;
  #keypad;
  #keys;
  #stack;
  /** The rules, shown to a player who has never solved this kind until they tap them or begin. */
  #introduction;

  /**
   * @param {Session} session
   * @param {Selection} selection
   * @param {Mode} mode
   * @param {Commands} commands
   * @param {Options["offer"]} offer
   */
  constructor(session, selection, mode, commands, offer) {
    const { puzzle } = session;
    const smallPrint = document.querySelector(".play .small-print .rules");
    const rules = smallPrint?.textContent ?? "";
    this.#session = session;
    this.#selection = selection;
    this.#mode = mode;
    this.#makeFinish = () => finishPanel(session, commands, offer?.(session) ?? "");
    this.grid = new Grid(this.#board, puzzle);
    this.speech = new Speech(this.grid);
    this.stopwatch = new Stopwatch(commands.pause);
    this.advice = new Advice((spoken, lostFocus) => this.#adviceChanged(spoken, lostFocus));
    this.menu = new Menu(puzzle, rules, commands, (lostFocus) => {
      if (lostFocus && selection.cells.length) this.focusGrid();
      else if (lostFocus) this.#keypad.more.focus({ preventScroll: true });
      this.paint();
    });
    this.#strip = new Strip(commands.strike);
    this.#strip.element.addEventListener("click", () => {
      this.#introduction = "";
      this.#paintStrip();
    });
    this.#keypad = new Keypad(puzzle.size, commands);
    const slot = element("div", { class: "slot" }, this.advice.element, this.#strip.element);
    this.#keys = element("div", { class: "keys" }, slot, ...this.#keypad.elements, this.menu.element);
    this.#stack = element("div", { class: "stack" }, this.#keys);
    find("img", this.#board).setAttribute("alt", ""); // the cells now speak for it
    if (puzzle.key) find(".play .board-head").append(this.stopwatch.button);
    this.#board.append(this.stopwatch.curtain);
    find(".play .controls").append(this.#stack, this.#unsaved);
    const { height = 0, bottom = 0 } = smallPrint?.getBoundingClientRect() ?? {};
    const rulesInView = height > 0 && bottom <= innerHeight;
    this.#introduction = rulesInView || hasSolvedKind(puzzle.kind) ? "" : rules;
  }

  remove() {
    for (const part of [this.grid, this.speech, this.stopwatch.button, this.stopwatch.curtain, this.#stack, this.#unsaved]) part.remove();
    this.#board.classList.remove("just-solved");
  }

  get hasPanel() {
    return !!(this.advice.stage || this.menu.page);
  }

  /** Also shows whatever else has changed. */
  closePanels() {
    this.menu.show("");
    if (this.advice.stage) this.advice.show(undefined);
    else this.paint();
  }

  focusGrid() {
    this.grid.cells[this.#selection.cursor].focus({ preventScroll: true });
  }

  paint() {
    const { game, puzzle, solved, paused, unsaved } = this.#session;
    const { stage } = this.advice;
    const wrong = this.#conflicts().flatMap((conflict) => conflict.cells);
    const digit = solved || stage?.tints ? 0 : this.#litDigit();
    this.grid.paint(game, solved ? puzzle.cells.map(() => "") : this.#tints(digit, wrong), { step: stage?.step, digit });
    this.speech.describe(game, this.#selection, wrong);
    this.#paintStrip();
    this.#keypad.paint(this.#session, this.#mode, !!this.menu.page);
    this.menu.paint(game, this.#mode);
    this.stopwatch.paint(this.#session);
    this.grid.element.toggleAttribute("inert", paused);
    this.#keys.toggleAttribute("inert", paused || solved);
    this.#unsaved.toggleAttribute("hidden", !unsaved);
    if (solved === !this.#finish) {
      this.#finish?.remove();
      this.#finish = solved ? this.#makeFinish() : undefined;
      if (this.#finish) this.#keys.after(this.#finish);
      else this.#board.classList.remove("just-solved");
    }
  }

  /** Says what the last move did. */
  announce() {
    const { game, puzzle, solved } = this.#session;
    const { cursor } = this.#selection;
    if (solved) return this.#celebrate();
    const rule = this.#conflicts().find(({ cells }) => cells.includes(cursor))?.rule ?? "";
    this.speech.say(`${say("player.spoken.move", { cell: puzzle.cellName(cursor), contents: contents(game, cursor) })} ${rule}`);
  }

  announceTotal() {
    const sum = selectionTotal(this.#session.game, this.#selection.cells);
    if (sum) this.speech.say(`${sum.total}. ${sum.follows}`);
  }

  /**
   * Only one panel is open at a time, so the advice closes the menu.
   * @param {string} spoken
   * @param {boolean} lostFocus
   */
  #adviceChanged(spoken, lostFocus) {
    const isOpen = !!this.advice.stage;
    if (isOpen) this.menu.show("");
    if (isOpen !== this.#adviceOpen) justAppeared(isOpen ? this.advice.element : this.#strip.element);
    this.#adviceOpen = isOpen;
    if (spoken) this.speech.say(spoken);
    if (lostFocus) this.focusGrid();
    this.paint();
  }

  /** Returns the digit to pick out on the grid and in the notes, or 0. */
  #litDigit() {
    const { lit, held, colouring } = this.#mode;
    const { single } = this.#selection;
    if (lit) return lit;
    if (held > 0 && !colouring) return settings.sameDigit ? held : 0;
    return settings.sameDigit && single !== undefined ? this.#session.game.digit(single) : 0;
  }

  #celebrate() {
    const { row, column } = this.#session.puzzle;
    this.grid.cells.forEach((view, cell) => view.style.setProperty("--distance", String(row(cell) + column(cell))));
    this.#board.classList.add("just-solved");
    this.speech.say(this.#finish?.querySelector("p")?.textContent ?? "");
    this.#finish?.focus({ preventScroll: true });
    if (this.#finish) justAppeared(this.#finish);
  }

  #isFull() {
    return this.#session.game.digits().every(Boolean);
  }

  /** Broken rules can be hidden by a setting, but not on a full grid, which would look solved. */
  #conflicts() {
    return settings.conflicts || this.#isFull() ? this.#session.conflicts : [];
  }

  /**
   * @param {number} digit the one to pick out
   * @param {number[]} wrong
   */
  #tints(digit, wrong) {
    const { game, puzzle } = this.#session;
    const { cells, single, cursor } = this.#selection;
    const advised = this.advice.stage?.tints;
    const centre = settings.peers && !this.#mode.held ? single : undefined;
    const tints = advised ? [...advised] : puzzle.cells.map(() => "");
    /** @type {(tint: string, some: number[] | undefined) => void} later tints cover earlier ones */
    const lay = (tint, some) => void (advised || some?.forEach((cell) => (tints[cell] = tint)));
    if (centre !== undefined) {
      lay("peer", puzzle.peers[centre]);
      lay("cage", puzzle.cageOf[centre]?.cells);
    }
    if (digit) lay("same", puzzle.cells.filter((cell) => game.digit(cell) === digit));
    lay("selected", cells);
    lay("wrong", wrong);
    for (const cell of cells) if (cell === cursor || wrong.includes(cell)) tints[cell] += " cursor";
    return tints;
  }

  #paintStrip() {
    const { game, puzzle, noting } = this.#session;
    const { cells, cursor } = this.#selection;
    const { held, lit, colouring, prompt } = this.#mode;
    const conflicts = this.#conflicts();
    const cage = cells.length ? puzzle.cageOf[cursor] : undefined;
    const conflict = conflicts.find((broken) => broken.cells.includes(cursor)) ?? (cage && !this.#isFull() ? undefined : conflicts[0]);
    const sum = selectionTotal(game, cells);
    if (cells.length || held || prompt || colouring || game.done.length) this.#introduction = "";
    if (prompt === "missed") return this.#strip.showText(say("player.prompt.missed"), "fault");
    if (prompt === "light") return this.#strip.showText(say(lit ? "player.prompt.lit" : "player.prompt.light", { digit: lit }));
    if (sum) return this.#strip.showText(sum.follows, "total", sum.total);
    if (conflict) return this.#strip.showText(conflict.rule, "fault");
    if (cage) return this.#strip.showCage(game, cage);
    if (this.#introduction) return this.#strip.showText(`${this.#introduction} ${say(settings.digitFirst ? "player.prompt.digit-first" : "player.prompt.cell-first")}`, "rules");
    const holding = held === ERASER ? "erase" : noting ? "note" : "digit";
    const line = colouring ? "colours" : held ? holding : settings.digitFirst ? "digit-first" : cells.length ? "drag" : "cell-first";
    this.#strip.showText(say(`player.prompt.${line}`, { digit: held }));
  }
}
