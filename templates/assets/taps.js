// Nothing that has just appeared takes a tap: the finger was on its way to what was there before.

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 32;
const REACTION_MS = 350;
const CARRIED = "gridpress:tap"; // in sessionStorage, for a double tap whose first half opens another page

/** @typedef {{x: number, y: number, at: number, control?: Element | null, label?: string}} Tap */

/**
 * Makes a panel's contents ignore taps for a moment. Double taps need no such call.
 * @param {Element} panel it takes those taps itself, so they do not reach what it covers
 */
export function justAppeared(panel) {
  for (const part of panel.children) part.animate({ pointerEvents: ["none", "none"] }, REACTION_MS);
}

/**
 * Returns the control that an element is part of, and its words. Numbers are left out, or a running clock would be a new control each second.
 * @param {EventTarget | null} target
 */
function controlOf(target) {
  const control = target instanceof Element ? target.closest("button, a, label, summary, select, .cells") : null;
  return { control, label: control?.matches(".cells") ? "" : control?.textContent?.replace(/\d/g, "") };
}

/**
 * @param {Tap} first
 * @param {Tap} second
 */
function isStray(first, second) {
  if (second.at - first.at > DOUBLE_TAP_MS || Math.hypot(second.x - first.x, second.y - first.y) > DOUBLE_TAP_PX) return false;
  const now = controlOf(document.elementFromPoint(first.x, first.y));
  return now.control !== first.control || now.label !== first.label;
}

/** @type {Tap | undefined} the last one that was let through */
let last;
let dropping = false;

/** @param {MouseEvent} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

addEventListener("pointerdown", (event) => {
  const tap = { x: event.clientX, y: event.clientY, at: performance.now(), ...controlOf(event.target) };
  dropping = !!last && isStray(last, tap);
  if (dropping) drop(event);
  else last = tap;
}, { capture: true });

// A click that a key or a script made has no detail.
for (const type of /** @type {const} */ (["mousedown", "click"])) {
  addEventListener(type, (event) => dropping && event.detail && drop(event), { capture: true });
}

// A page's clock starts when its link is followed, so the tap that did that was at time 0.
try {
  last = JSON.parse(sessionStorage.getItem(CARRIED) ?? "null") ?? undefined;
  sessionStorage.removeItem(CARRIED);
  addEventListener("pagehide", () => {
    if (last?.control?.matches("a")) sessionStorage.setItem(CARRIED, JSON.stringify({ x: last.x, y: last.y, at: 0 }));
  });
} catch {
  // Storage is blocked, so a double tap is only caught within a page.
}
