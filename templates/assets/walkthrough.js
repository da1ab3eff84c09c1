// A solution page: shows one step at a time on the grid, and nothing ahead of it.
import excerpt from "./catalogue-stepper.js";
import { button, element, find, findAll } from "./dom.js";
import { Game, markOf } from "./game.js";
import { Grid } from "./grid.js";
import { readWalkthrough } from "./moves.js";
import { readPuzzle } from "./puzzle.js";
import { stepTints } from "./reasoning.js";
import { markPeeked } from "./saves.js";
import "./site.js";
import { learn, say } from "./words.js";

learn(excerpt);

const START = -1; // the place before the first step
const LONG_SENTENCES = 260; // characters, from which the type is smaller

const puzzle = readPuzzle(document);
const { moves, steps } = readWalkthrough();
const stage = find(".stage");
const grid = new Grid(find(".board", stage), puzzle);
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
 * Returns the grid before a step. Only the cells that steps have struck from show notes.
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
  const { move, technique, sentence } = steps[index];
  const slots = { number: move.number, moves: moves.length, cell: puzzle.cellName(move.cell), step: index - move.first + 1, steps: move.last - move.first + 1 };
  const lines = sentence.split("\n").map((line) => element("span", {}, `${line.replaceAll(" = ", "\u00a0=\u00a0")} `));
  return [
    element("p", { class: "place" }, say(slots.steps > 1 ? "stepper.placeAndStep" : "stepper.place", slots), " ", technique?.cloneNode(true) ?? ""),
    element("p", { class: sentence.length > LONG_SENTENCES ? "sentence long" : "sentence" }, ...lines),
  ];
}

/** @param {number} index */
function show(index) {
  place = index;
  const step = index === START ? undefined : steps[index];
  const tints = step ? stepTints(puzzle, step) : puzzle.cells.map(() => "");
  if (step) tints[step.move.cell] += " cursor";
  grid.paint(gridBefore(index), tints, { step });
  // Labels and houses are in one order: rows, columns, boxes.
  findAll(".plan i").forEach((label, house) => label.classList.toggle("lit", !!step?.houses.includes(house)));
  for (const { control, turn } of controls) control.ariaDisabled = String(turn() === place);
  for (const move of moves) move.item.ariaCurrent = move === step?.move ? "step" : null;
  opening.hidden = !!step;
  restart.hidden = !step;
  caption.replaceChildren(...(step ? tell(index) : [element("p", { class: "invite" }, say("stepper.invite"))]));
  telling.scrollTop = 0;
  stage.classList.toggle("begun", !!step);
  if (!step) return;
  markPeeked(puzzle);
  stage.scrollIntoView({ block: "nearest" });
}

/**
 * A jump gets an entry in the history; a step does not, so that the browser's Back soon leaves.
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
    controls[2].control.focus({ preventScroll: true });
  });
  return link;
}

const restart = element("p", { class: "restart" }, pointAt(element("a", {}, say("stepper.start")), START));

grid.element.ariaHidden = "true";
telling.before(element("div", { class: "stepper", role: "group", "aria-label": say("stepper.label") }, ...controls.map(({ control }) => control)));
telling.append(caption, restart);
telling.setAttribute("tabindex", "0"); // long sentences scroll

for (const move of moves) {
  grid.cells[move.cell].addEventListener("click", () => turnTo(move.first, "pushState"));
  find("details", move.item).append(pointAt(element("a", {}, say("stepper.show")), move.first));
  for (const link of findAll(`a[href="#move-${move.number}"]`)) pointAt(link, move.first);
}
for (const fold of findAll(".answer, .steps details")) fold.addEventListener("toggle", () => markPeeked(puzzle));

addEventListener("keydown", (event) => {
  const turn = { ArrowLeft: event.shiftKey ? turns.backDigit : turns.back, ArrowRight: event.shiftKey ? turns.nextDigit : turns.next }[event.key];
  if (!turn || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  turnTo(turn(), "replaceState");
});
addEventListener("hashchange", () => show(placeInAddress()));

// The stage puts itself in view, wherever the page was when it was left.
if (placeInAddress() !== START) history.scrollRestoration = "manual";
show(placeInAddress());
