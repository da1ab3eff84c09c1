// The full walkthrough: shows one step at a time on its grid, and nothing ahead of it.
import { button, element, find, findAll } from "./dom.js";
import { Game, markOf } from "./game.js";
import { readWalkthrough } from "./moves.js";
import { Plan } from "./plan.js";
import { stepTints } from "./reasoning.js";
import { markPeeked } from "./saves.js";
import { withUnbrokenSums } from "./steps.js";
import { say } from "./words.js";
/** @import { Puzzle } from "./puzzle" */

const START = -1; // the place before the first step
const LONG_SENTENCES = 260; // characters; a longer explanation gets smaller type

/**
 * @param {HTMLElement} stage holds the grid
 * @param {Puzzle} puzzle
 */
export function startStepper(stage, puzzle) {
  const { moves, steps } = readWalkthrough();
  const fold = stage.closest("details"); // an owner's own layout may have none
  const plan = new Plan(stage, puzzle);
  const telling = stage.querySelector(".telling") ?? stage.appendChild(element("div", { class: "telling" }));
  const opening = findAll(".opening", telling)[0] ?? element("div");
  const caption = element("div", { class: "caption", role: "status" });
  let place = START;

  /** Where each control leads from the present place. */
  const turns = {
    backDigit: () => moves.findLast((move) => move.last < place)?.last ?? START,
    back: () => Math.max(START, place - 1),
    next: () => Math.min(steps.length - 1, place + 1),
    nextDigit: () => moves.find((move) => move.last > place)?.last ?? place,
  };
  const controls = Object.entries(turns).map(([name, turn]) => ({
    turn,
    control: button(say(`stepper.${name}`), () => turnTo(turn(), "replaceState"), name === "next" ? { class: "primary" } : {}),
  }));

  /**
   * Gives a place as in "#r4c7", or "#r4c7-2" for the second step of that cell's move.
   * @param {number} index
   */
  function addressOf(index) {
    if (index === START) return "#";
    const { cell, first } = steps[index].move;
    return `#r${puzzle.row(cell) + 1}c${puzzle.column(cell) + 1}${index > first ? `-${index - first + 1}` : ""}`;
  }

  const placeInAddress = () => steps.findIndex((_, index) => addressOf(index) === location.hash);

  /**
   * Returns the grid before a step. A cell shows notes only if an earlier step has ruled out one of its digits.
   * @param {number} index
   */
  function gridBefore(index) {
    const marks = puzzle.cells.map(() => 0);
    const struck = [...marks];
    for (const { places, removes } of steps.slice(0, Math.max(0, index))) {
      if (places) marks[places.cell] = places.digit;
      for (const [cell, digits] of removes) struck[cell] |= digits;
    }
    const placed = new Game(puzzle, { marks });
    const notes = (/** @type {number} */ cell) => (placed.unseen(cell) & struck[cell] ? placed.unseen(cell) & ~struck[cell] : 0);
    return new Game(puzzle, { marks: puzzle.cells.map((cell) => marks[cell] || markOf(0, notes(cell))) });
  }

  /** @param {number} index */
  function tell(index) {
    const { move, technique, sentence, asides } = steps[index];
    const slots = { number: move.number, moves: moves.length, cell: puzzle.cellName(move.cell), step: index - move.first + 1, steps: move.last - move.first + 1 };
    const lines = sentence.split("\n").map((line) => element("span", {}, `${withUnbrokenSums(line)} `));
    return [
      element("p", { class: "place" }, say(slots.steps > 1 ? "stepper.placeAndStep" : "stepper.place", slots), " ", technique?.cloneNode(true) ?? ""),
      element("p", { class: sentence.length > LONG_SENTENCES ? "sentence long" : "sentence" }, ...lines),
      asides?.cloneNode(true) ?? "",
    ];
  }

  /** @param {number} index */
  function show(index) {
    place = index;
    const step = index === START ? undefined : steps[index];
    const tints = step ? stepTints(puzzle, step) : puzzle.cells.map(() => "");
    if (step) tints[step.move.cell] += " cursor";
    plan.paint(gridBefore(index), tints, step);
    for (const { control, turn } of controls) control.ariaDisabled = String(turn() === place);
    for (const move of moves) move.item.ariaCurrent = move === step?.move ? "step" : null;
    opening.hidden = !!step;
    restart.hidden = !step;
    caption.replaceChildren(...(step ? tell(index) : []));
    telling.scrollTop = 0;
    if (step) markPeeked(puzzle);
  }

  /** Only a jump scrolls the page. Next and Back stay under the finger. */
  function bringIntoView() {
    if (fold) fold.open = true;
    stage.scrollIntoView({ block: "nearest" });
    controls[2].control.focus({ preventScroll: true });
  }

  function followAddress() {
    show(placeInAddress());
    if (place !== START) bringIntoView();
  }

  /**
   * A jump adds to the browser's history and a step does not, or leaving the page would take a Back for every step.
   * @param {number} index
   * @param {"pushState" | "replaceState"} remember
   */
  function turnTo(index, remember) {
    const moved = index !== place;
    show(index);
    if (moved) history[remember](null, "", index === START ? location.pathname + location.search : addressOf(index));
  }

  /**
   * @param {HTMLElement} link
   * @param {number} index
   */
  function pointAt(link, index) {
    link.setAttribute("href", addressOf(index));
    link.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      turnTo(index, "pushState");
      bringIntoView();
    });
    return link;
  }

  const restart = element("p", { class: "restart" }, pointAt(element("a", {}, say("stepper.start")), START));

  plan.grid.element.ariaHidden = "true";
  stage.classList.add("stepping");
  telling.before(element("div", { class: "stepper", role: "group", "aria-label": say("stepper.label") }, ...controls.map(({ control }) => control)));
  telling.append(caption, restart);
  telling.setAttribute("tabindex", "0"); // long sentences scroll

  for (const move of moves) {
    find("details", move.item).append(pointAt(element("a", {}, say("stepper.show")), move.first));
    for (const link of findAll(`a[href="#move-${move.number}"]`)) pointAt(link, move.first);
  }
  for (const spoiler of findAll(".answer, .steps details")) spoiler.addEventListener("toggle", () => markPeeked(puzzle));
  fold?.addEventListener("toggle", () => fold.open && stage.scrollIntoView({ block: "nearest" }));

  addEventListener("keydown", (event) => {
    const turn = { ArrowLeft: event.shiftKey ? turns.backDigit : turns.back, ArrowRight: event.shiftKey ? turns.nextDigit : turns.next }[event.key];
    if (!turn || event.defaultPrevented || fold?.open === false || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    turnTo(turn(), "replaceState");
    stage.scrollIntoView({ block: "nearest" });
  });
  addEventListener("hashchange", followAddress);

  // The stage puts itself in view, wherever the page was when it was left.
  if (placeInAddress() !== START) history.scrollRestoration = "manual";
  followAddress();
}
