// Turns key presses into commands.
import { findAll } from "./dom.js";

/**
 * A page leaves out the commands that it has no use for.
 * @typedef {object} KeyCommands
 * @property {(digit: number, shifted: boolean) => void} type
 * @property {(rows: number, columns: number, adding: boolean) => void} move
 * @property {() => void} erase
 * @property {() => void} [blank] for 0, a dot and Space
 * @property {() => void} [undo]
 * @property {() => void} [redo]
 * @property {() => void} [notes]
 * @property {() => void} [hint]
 * @property {() => void} [check]
 * @property {() => void} [pause]
 * @property {() => void} [more]
 * @property {() => void} [colours]
 * @property {() => void} [light]
 * @property {() => void} [dismiss]
 */

/** @type {Record<string, [rows: number, columns: number]>} */
const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1], Home: [0, -9], End: [0, 9] };

/** @type {Record<string, "erase" | "blank" | "notes" | "hint" | "check" | "pause" | "more" | "colours" | "light" | "dismiss">} */
const SHORTCUTS = {
  backspace: "erase", delete: "erase", ".": "blank", n: "notes", h: "hint", c: "check", p: "pause", m: "more", k: "colours", l: "light", escape: "dismiss",
};

/**
 * Reads a digit from where its key is, since Shift and layouts change what the key types.
 * @param {KeyboardEvent} event
 */
function readDigit(event) {
  const [, block, place] = /^(Digit|Numpad)(\d)$/.exec(event.code) ?? [];
  const typed = /^\d$/.test(event.key);
  if (!block && !typed) return undefined;
  const digit = Number(typed ? event.key : place);
  // With Num Lock on, Windows hides Shift and sends the key's other meaning, such as End.
  if (block === "Numpad") return { digit, note: event.shiftKey || (!typed && event.getModifierState("NumLock")) };
  // On AZERTY, Shift is how a digit is typed.
  return { digit, note: event.shiftKey && !typed };
}

/**
 * @param {KeyboardEvent} event
 * @param {KeyCommands} commands
 * @param {boolean} inGrid
 * @returns {(() => void) | undefined}
 */
function interpret(event, commands, inGrid) {
  // A Cyrillic or Greek layout types no Latin letter, so there the key's place stands in.
  const key = (/^[^ -~]$/.test(event.key) ? event.code.replace("Key", "") : event.key).toLowerCase();
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) return { z: event.shiftKey ? commands.redo : commands.undo, y: commands.redo }[key];
  const { digit, note = false } = readDigit(event) ?? {};
  if (digit !== undefined) return event.repeat ? () => {} : digit ? () => commands.type(digit, note) : (commands.blank ?? commands.erase);
  if (event.key in MOVES && (inGrid || event.key.startsWith("Arrow"))) return () => commands.move(...MOVES[event.key], event.shiftKey);
  if (key === " " && (inGrid || event.target === document.body)) return commands.blank ?? commands.notes;
  return commands[SHORTCUTS[key]];
}

/**
 * Moves the focus among the menu's tools or settings, which may stand several to a row.
 * @param {Element} from
 * @param {[rows: number, columns: number]} move
 */
function moveInMenu(from, [rows, columns]) {
  const items = findAll(".menu :is(button, input)");
  const across = items.filter((item) => item.offsetTop === items[0].offsetTop).length;
  items[Math.max(0, Math.min(items.length - 1, items.findIndex((item) => item === from) + rows * across + columns))].focus();
}

/**
 * Listens unless the focus is in a text field, or on a link away from the player.
 * @param {HTMLElement} grid
 * @param {KeyCommands} commands
 * @param {AbortSignal} [signal] ends the listening
 */
export function listenToKeys(grid, commands, signal) {
  document.addEventListener("keydown", (event) => {
    const target = event.target instanceof Element ? event.target : document.body;
    if (target.closest(".masthead, .small-print a, textarea, select, input:not([type=checkbox])")) return;
    const inMenu = event.key in MOVES && target.matches(".menu :is(button, input)");
    const command = inMenu ? () => moveInMenu(target, MOVES[event.key]) : interpret(event, commands, grid.contains(target));
    if (!command) return;
    event.preventDefault();
    command();
  }, { signal });
}

/**
 * Keeps a clicked button from taking the focus, where Space would press it again.
 * @param {HTMLElement} buttons
 * @param {HTMLElement} grid
 * @param {AbortSignal} [signal]
 */
export function keepFocusFrom(buttons, grid, signal) {
  buttons.addEventListener("mousedown", (event) => {
    if (!(event.target instanceof Element && event.target.closest("button"))) return;
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement && !grid.contains(document.activeElement)) document.activeElement.blur();
  }, { signal });
}
