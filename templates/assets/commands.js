// What the player can do. Input becomes a command, a command changes the state, and the screen shows it.
import { Hints } from "./hints.js";
import { ERASER } from "./keypad.js";
import { COLOURS } from "./palette.js";
import { Screen } from "./screen.js";
import { Selection } from "./selection.js";
import { settings, toggleSetting } from "./settings.js";
import { finishBySingles } from "./singles.js";
import { whereIs } from "./speech.js";
import { say } from "./words.js";
/** @import { Game } from "./game" */
/** @import { Edit } from "./hints" */
/** @import { Page } from "./menu" */
/** @import { Options } from "./mount" */
/** @import { Session } from "./session" */
/** @import { Setting } from "./settings" */

/** @typedef {ReturnType<typeof createPlayer>["commands"]} Commands */
/**
 * What the keys do at the moment. None of it is saved.
 * @typedef {object} Mode
 * @property {boolean} colouring whether colours have taken the digits' place
 * @property {number} held in digit-first play, the key that a tap on a cell uses, or 0
 * @property {number} lit a digit to pick out on the grid and in the notes, or 0
 * @property {"" | "missed" | "light"} prompt what to say under the grid until the next cell is chosen
 */

/** Finish counts as a hint if it fills more than this share of the cells that began empty. */
const FREE_SHARE = 1 / 3;

/**
 * @param {Session} session
 * @param {Options} options
 */
export function createPlayer(session, { position, moved, offer }) {
  const { puzzle } = session;
  const selection = new Selection();
  /** @type {Mode} */
  const mode = { colouring: false, held: 0, lit: 0, prompt: "" };
  const playing = () => !session.solved && !session.paused;

  const commands = {
    /** @type {(cell: number, adding: boolean) => void} */
    touch(cell, adding) {
      // The digit keys will be wanted next. A step's reasoning stays, as its own button enters the digit.
      if (screen.advice.hidesKeys && !screen.advice.stage?.step) screen.advice.show(undefined);
      select(cell, adding ? "toggle" : "only");
    },
    /** @type {(cell: number) => void} */
    drag: (cell) => select(cell, "add"),
    /** @type {() => void} */
    lift: () => void (mode.held && use(mode.held)),
    /** @type {(cell: number) => void} */
    focus(cell) {
      if (cell !== selection.cursor || !selection.cells.length) select(cell, "only");
    },
    /** @type {(rows: number, columns: number, adding: boolean) => void} */
    move(rows, columns, adding) {
      select(selection.cells.length ? puzzle.shifted(selection.cursor, rows, columns) : selection.cursor, adding ? "add" : "only");
      screen.grid.cells[selection.cursor].scrollIntoView({ block: "nearest" });
    },
    /** @type {(key: number) => void} */
    press(key) {
      if (!settings.digitFirst || mode.prompt === "light") return use(key);
      setMode({ held: mode.held === key ? 0 : key, lit: 0, prompt: "" });
    },
    /**
     * Several cells take notes, as no digit could go in them all.
     * @type {(digit: number, shifted: boolean, toggles?: boolean) => void}
     */
    type(digit, shifted, toggles = false) {
      const { cells, single } = selection;
      if (digit > (mode.colouring ? COLOURS.length : puzzle.size)) return;
      if (mode.colouring) return editCells((game) => game.toggleColour(cells, digit));
      if (cells.every((cell) => puzzle.givens[cell])) return mode.held ? undefined : light(digit);
      if (digit !== mode.lit) mode.lit = 0;
      edit((game) => {
        if (single === undefined || session.noting || shifted) game.toggleNote(cells, digit);
        else if (toggles && game.digit(single) === digit) game.erase(cells);
        else game.place(single, digit, settings.tidy);
      });
    },
    /** @type {() => void} */
    erase: () => editCells((game) => (mode.colouring ? game.toggleColour(selection.cells, 0) : game.erase(selection.cells))),
    /** @type {() => void} */
    undo: () => edit((game) => game.undo()),
    /** @type {() => void} */
    redo: () => edit((game) => game.redo()),
    /** @type {(set: string) => void} */
    strike: (set) => edit((game) => game.strike(set)),
    /** @type {() => void} */
    fillNotes: () => edit((game) => game.fillNotes()),
    /** @type {() => void} */
    loneNotes() {
      const count = session.game.loneNotes().length;
      editAndSay((game) => game.enterLoneNotes(settings.tidy), say(count ? "player.lone.entered" : "player.lone.none", { count }));
    },
    /** @type {() => void} */
    finish() {
      const heading = say("player.tool.finish");
      const [count, total] = [session.game.digits(), puzzle.givens].map((grid) => grid.filter((digit) => !digit).length);
      const isHint = count > total * FREE_SHARE;
      if (isHint && !puzzle.hasAnswer) return screen.advice.show({ heading, words: [say("player.singles.early")] });
      const digits = finishBySingles(session.game);
      if (!digits) return screen.advice.show({ heading, words: [say("player.singles.stuck")] });
      const fill = () => edit((game) => game.fill(digits));
      if (!isHint) return fill();
      screen.advice.show({ heading, words: [say("player.singles.many", { count })], next: [heading, () => {
        session.countHint(["finish"]);
        fill();
      }] });
    },
    /** @type {() => void} */
    checkpoint: () => editAndSay((game) => game.setCheckpoint(), say("player.checkpoint.set")),
    /** @type {() => void} */
    goBack() {
      editAndSay((game) => game.returnToCheckpoint(), say(session.game.checkpoint ? "player.checkpoint.back" : "player.checkpoint.none"));
    },
    /** @type {() => void} */
    restart: () => editAndSay((game) => game.restart(position?.marks, position?.shown), say("player.restarted")),
    /** @type {() => void} */
    hint: () => askForHelp(() => hints.hint(selection.single)),
    /** @type {() => void} */
    check: () => askForHelp(() => hints.check()),
    notes() {
      session.noting = mode.colouring || !session.noting;
      session.commit();
      screen.speech.say(say(session.noting ? "player.spoken.notes-on" : "player.spoken.notes-off"));
      setMode({ colouring: false, held: mode.colouring ? 0 : mode.held });
    },
    colours() {
      screen.speech.say(say(mode.colouring ? "player.spoken.colours-off" : "player.prompt.colours"));
      setMode({ colouring: !mode.colouring, held: 0, lit: 0, prompt: "" });
    },
    light() {
      selection.cells = [];
      screen.speech.say(say("player.prompt.light"));
      setMode({ colouring: false, held: 0, lit: 0, prompt: "light" });
    },
    /** @type {(page: Page) => void} */
    open(page) {
      if (!playing()) return;
      screen.advice.show(undefined);
      screen.menu.show(page);
    },
    /** @type {() => void} */
    more: () => commands.open(screen.menu.page ? "" : "more"),
    /** @type {(name: Setting) => void} */
    toggle(name) {
      toggleSetting(name);
      session.pace();
      Object.assign(mode, { held: 0, prompt: "" });
      screen.paint();
    },
    digitFirst() {
      commands.toggle("digitFirst");
    },
    pause() {
      if (session.solved || !puzzle.key) return;
      session.paused = !session.paused;
      session.commit();
      screen.closePanels();
      if (session.paused) screen.stopwatch.resume.focus();
      else screen.focusGrid();
    },
    /** Backs out of one thing at a time: a panel, the colours, the selection. */
    dismiss() {
      if (screen.hasPanel) return screen.closePanels();
      if (!mode.colouring) selection.cells = [];
      setMode({ colouring: false, held: 0, lit: 0, prompt: "" });
    },
    replay() {
      session.replay();
      select(selection.cursor, "only");
    },
    unfinish() {
      session.undoSolve();
      select(selection.cursor, "only");
    },
  };

  /** @type {Edit} */
  const edit = (change, then) => {
    if (!playing()) return;
    change(session.game);
    mode.prompt = "";
    session.commit();
    if (then && !session.solved) screen.advice.show(then());
    else {
      screen.closePanels();
      screen.announce();
      if (puzzle.hasAnswer) hints.prepare();
    }
    moved?.(session);
  };

  /** @type {Screen} */
  const screen = new Screen(session, selection, mode, commands, offer);
  /** @type {Hints} */
  const hints = new Hints(session, screen.advice, edit, (cell) => select(cell, "only"));

  /** @param {Partial<Mode>} changes */
  function setMode(changes) {
    Object.assign(mode, changes);
    screen.menu.show("");
    screen.paint();
  }

  /**
   * @param {number} cell
   * @param {"only" | "add" | "toggle"} how
   */
  function select(cell, how) {
    selection.select(cell, how);
    setMode({ prompt: "", lit: session.game.digit(cell) ? 0 : mode.lit });
    screen.focusGrid();
    if (how !== "only") screen.announceTotal();
  }

  /** @param {number} key a digit, a colour's number or the eraser */
  function use(key) {
    if (key === ERASER) commands.erase();
    else commands.type(key, false, true);
  }

  /** @param {number} digit one that has no cell to go in */
  function light(digit) {
    Object.assign(mode, { lit: mode.lit === digit ? 0 : digit, prompt: "light" });
    screen.closePanels();
    screen.speech.say(mode.lit ? whereIs(session.game, digit) : say("player.prompt.light"));
  }

  /**
   * Changes the selected cells, or asks for some.
   * @param {(game: Game) => void} change
   */
  function editCells(change) {
    if (selection.cells.length) return edit(change);
    mode.prompt = "missed";
    screen.closePanels();
    screen.speech.say(say("player.prompt.missed"));
  }

  /**
   * Makes a move whose effect is not plain to see, says what it did, and offers to undo it.
   * @param {(game: Game) => void} change
   * @param {string} news
   */
  function editAndSay(change, news) {
    const moves = session.game.done.length;
    edit(change, () => ({ words: [news], next: session.game.done.length > moves ? [say("player.undo-that"), commands.undo] : undefined }));
  }

  /** @param {() => void} help */
  function askForHelp(help) {
    if (!playing()) return;
    screen.menu.show("");
    if (puzzle.hasAnswer) help();
    else screen.advice.show({ words: [say("player.no-answer")] });
  }

  /**
   * Takes up a position that came in a link. What was saved before is one Undo away.
   * @param {number[]} marks
   */
  function openPosition(marks) {
    if (session.solved) session.replay();
    session.paused = false;
    const replaces = session.game.marks.some(Boolean) && String(session.game.marks) !== String(marks);
    if (replaces) editAndSay((game) => game.restart(marks), say("player.replaced"));
    else edit((game) => game.restart(marks));
  }

  /** @param {boolean} thisBoard whether it may have changed this board, and not only the settings */
  function followOtherTab(thisBoard) {
    if (!settings.digitFirst) mode.held = 0;
    const before = String(session.game.marks);
    if (thisBoard) session.restore();
    if (String(session.game.marks) !== before) screen.advice.show(undefined);
    screen.paint();
  }

  return { commands, screen, hints, edit, select, openPosition, followOtherTab };
}
