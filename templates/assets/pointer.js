// Turns taps, clicks and drags on the grid into commands.
/** @import { Grid } from "./grid" */

/**
 * @typedef {object} PointerCommands
 * @property {(cell: number, adding: boolean) => void} touch a pointer has come down, and may yet drag or pinch
 * @property {(cell: number) => void} [drag]
 * @property {() => void} [lift] a tap or a drag has ended, and was no pinch
 * @property {(cell: number) => void} focus
 */

/** How near a drag must come to a cell's centre, in cell widths. A shaky tap or a diagonal drag then selects no neighbours. */
const DRAG_REACH = 0.42;

/**
 * @param {Grid} grid
 * @param {PointerCommands} commands
 * @param {AbortSignal} [signal] ends the listening
 */
export function listenToPointer({ element, cells, puzzle: { size } }, commands, signal) {
  /** @type {number | undefined} */
  let last;
  let adding = false;
  let pressed = false;
  const cellOf = (/** @type {Event} */ event) => cells.findIndex((view) => view === event.target);

  element.addEventListener("pointerdown", (event) => {
    const cell = cellOf(event);
    if (event.button || !event.isPrimary || cell < 0) return;
    // While a swipe scrolls the page, only a finished tap chooses a cell.
    if (event.pointerType !== "mouse" && element.closest(".scrolls")) return;
    adding = event.shiftKey || event.ctrlKey || event.metaKey;
    [last, pressed] = [cell, true];
    commands.touch(cell, adding);
  });
  element.addEventListener("pointermove", (event) => {
    if (last === undefined || !event.isPrimary || !event.buttons) return;
    const { left, top, width } = element.getBoundingClientRect();
    const [x, y] = [event.clientX - left, event.clientY - top].map((offset) => (offset * size) / width);
    const cell = Math.floor(y) * size + Math.floor(x);
    const inside = Math.min(x, y) >= 0 && Math.max(x, y) < size;
    if (!inside || cell === last || Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) >= DRAG_REACH) return;
    last = cell;
    commands.drag?.(cell);
  });
  // A second finger, anywhere on the page, makes it a pinch.
  addEventListener("pointerdown", (event) => event.isPrimary || (last = undefined), { signal });
  addEventListener("pointercancel", () => (last = undefined), { signal });
  addEventListener("pointerup", () => {
    if (!adding && last !== undefined) commands.lift?.();
    last = undefined;
  }, { signal });

  // Assistive technology clicks or moves the focus with no pointer.
  element.addEventListener("click", (event) => {
    if (!pressed && cellOf(event) >= 0) {
      commands.touch(cellOf(event), false);
      commands.lift?.();
    }
    pressed = false;
  });
  element.addEventListener("focusin", (event) => cellOf(event) < 0 || commands.focus(cellOf(event)));
}
