// The keys under the grid, and the tools that are used all the time. The rest are in menu.js.
import { button, element, icon, update } from "./dom.js";
import { palette } from "./palette.js";
import { range } from "./puzzle.js";
import { settings } from "./settings.js";
import { say } from "./words.js";
/** @import { Commands, Mode } from "./commands" */
/** @import { Session } from "./session" */

/** In digit-first play, Erase is held like a digit. */
export const ERASER = -1;

const ICONS = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3",
  erase: "M9 5h12v14H9l-6-7zm3 4 6 6m0-6-6 6",
  notes: "m4 20 1-5L16 4l4 4L9 19zm9-13 4 4",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4",
  check: "m4 13 5 5L20 6",
  "fill-notes": "M4 4h16v16H4zm4 4h.1M12 8h.1M16 8h.1M8 12h.1m3.9 0h.1m3.9 0h.1M8 16h.1m3.9 0h.1m3.9 0h.1",
  "digit-first": "M4 4h16v16H4zm6 6 3-2v8",
  restart: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
  more: "M4 11h2v2H4zm7 0h2v2h-2zm7 0h2v2h-2z",
  "lone-notes": "M4 4h16v16H4zm4 4h.1M11 11l5 5m0-4v4h-4",
  finish: "m4 6 7 6-7 6zm8 0 7 6-7 6zm9 0v12",
  colours: "M4 4h16v16H4zm0 8 8-8M4 20 20 4m-8 16 8-8",
  light: "M8 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0m4-9v2m0 14v2m-9-9h2m14 0h2M6 6l1 1m10 10 1 1M6 18l1-1M17 7l1-1",
  checkpoint: "M6 21V4h13l-3 4 3 4H6",
  "go-back": "M4 21V4h10l-2 3 2 3H4m9 4-3 3 3 3m-3-3h7a4 4 0 0 0 4-4",
  rules: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M13 4h4v6h-4zM7 14h4v6H7z",
};

/**
 * @param {keyof typeof ICONS} name
 * @param {() => void} press
 */
export function tool(name, press) {
  const made = button(say(`player.tool.${name}`), press, { "data-tool": name });
  made.prepend(icon(ICONS[name]));
  return made;
}

/** @param {() => void} press */
export function closeButton(press) {
  const made = button("", press, { class: "close", "aria-label": say("player.close") });
  made.append(icon("m6 6 12 12M18 6 6 18"));
  return made;
}

/**
 * @param {number} size
 * @param {(digit: number) => void} press
 */
export function digitKeys(size, press) {
  const keys = range(size).map((i) => button(String(i + 1), () => press(i + 1)));
  return element("div", { class: "digits", role: "group", "aria-label": say("player.digits"), "data-across": size > 4 ? "3" : "2" }, ...keys);
}

export class Keypad {
  /**
   * @param {number} size
   * @param {Commands} commands
   */
  constructor(size, commands) {
    this.digits = digitKeys(size, commands.press);
    this.palette = palette(commands.press, commands.colours);
    this.undo = tool("undo", commands.undo);
    this.redo = tool("redo", commands.redo);
    this.erase = tool("erase", () => commands.press(ERASER));
    this.notes = tool("notes", commands.notes);
    this.hint = tool("hint", commands.hint);
    this.more = tool("more", commands.more);
    this.elements = [
      element("div", { class: "pad" }, this.digits, this.palette.element),
      element("div", { class: "tools" }, this.undo, this.redo, this.erase, this.notes, this.hint, this.more),
    ];
  }

  /**
   * @param {Session} session
   * @param {Mode} mode
   * @param {boolean} menuOpen
   */
  paint({ game, noting }, { colouring, held }, menuOpen) {
    /** @type {(key: Element, holds: number) => void} */
    const showHeld = (key, holds) => (settings.digitFirst ? update(key, "aria-pressed", held === holds) : key.removeAttribute("aria-pressed"));
    const counts = Array(game.puzzle.size + 1).fill(0);
    for (const digit of game.digits()) counts[digit]++;
    [...this.digits.children].forEach((key, i) => {
      key.classList.toggle("used-up", counts[i + 1] >= game.puzzle.size);
      showHeld(key, i + 1);
    });
    if (colouring) this.palette.swatches.forEach((key, i) => showHeld(key, i + 1));
    showHeld(this.erase, ERASER);
    this.digits.classList.toggle("noting", noting);
    this.digits.toggleAttribute("inert", colouring);
    this.palette.element.toggleAttribute("hidden", !colouring);
    // A disabled button would drop the keyboard's focus.
    update(this.undo, "aria-disabled", !game.done.length);
    update(this.redo, "aria-disabled", !game.undone.length);
    update(this.hint, "aria-disabled", !game.puzzle.hasAnswer);
    update(this.notes, "aria-pressed", noting && !colouring);
    update(this.more, "aria-expanded", menuOpen);
  }
}
