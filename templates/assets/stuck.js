// The top of a solution page. It asks which cells the reader has filled on paper, and gives hints from there.
import { Advice } from "./advice.js";
import { button, element, update } from "./dom.js";
import { Hints } from "./hints.js";
import { PaperCopy } from "./paper-copy.js";
import { Plan } from "./plan.js";
import { listenToPointer } from "./pointer.js";
import { range } from "./puzzle.js";
import { say } from "./words.js";
/** @import { Edit } from "./hints" */
/** @import { Puzzle } from "./puzzle" */

/** @type {Record<string, [rows: number, columns: number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * @param {HTMLElement} section
 * @param {Node} picture the grid with its labels
 * @param {Puzzle} puzzle
 */
export function askWhatIsFilled(section, picture, puzzle) {
  const copy = new PaperCopy(puzzle);
  const spoken = element("p", { class: "spoken", role: "status" });
  const advice = new Advice((words, lostFocus) => {
    spoken.textContent = words;
    const needsFocus = lostFocus || tools.contains(document.activeElement);
    paint();
    if (needsFocus && tools.inert) advice.focus();
    else if (lostFocus) nextMove.focus({ preventScroll: true });
  });
  const nextMove = button(say("stuck.next"), giveHint, { class: "primary" });
  const types = ["cell", ...["row", "column", "box", "region"].filter((type) => puzzle.houses.some((house) => house.type === type))];
  const choices = types.map((type) => button(say(`stuck.by.${type}`), () => {
    reach = type;
    paint();
  }));
  const clear = button(say("stuck.clear"), clearAll, { class: "clear" });
  const tools = element("div", { class: "marking" },
    element("div", { class: "reach", role: "group", "aria-label": say("stuck.by.label") }, ...choices), clear,
    element("div", { class: "asking" }, button(say("stuck.check.name"), () => askForDigit("stuck.check.which-cell", false)), nextMove));
  section.append(element("h2", { id: "stuck" }, say("stuck.question")), element("p", { class: "how" }, say("stuck.how")),
    picture, element("div", { class: "panel" }, tools, advice.element), spoken);
  const plan = new Plan(section, puzzle);
  const { cells: views } = plan.grid;

  /** What a tap marks: its "cell", or its house of this type. */
  let reach = "cell";
  let cursor = 0;
  /** While a cell is being checked, a tap chooses it and marks nothing. */
  let checking = false;
  /** What the present tap or drag does, and what it began from. */
  let stroke = { fills: true, game: copy.game, told: copy.told };

  /** @type {Edit} */
  const edit = (change, then) => {
    change(copy.game);
    copy.save();
    advice.show(then?.());
  };
  const hints = new Hints(copy, advice, edit, (cell) => copy.told.add((cursor = cell)));

  function paint() {
    const { stage } = advice;
    const { game } = copy;
    const shown = stage?.step ? game : copy.covered(); // a step's sentences use the reader's digits
    const tints = puzzle.cells.map((cell) => `${stage?.tints?.[cell] ?? ""}${game.digit(cell) && !shown.digit(cell) ? " filled" : ""}`);
    plan.paint(shown, tints, stage?.step);
    views.forEach((view, cell) => {
      update(view, "aria-checked", !!game.digit(cell));
      update(view, "tabindex", cell === cursor ? "0" : "-1");
    });
    choices.forEach((choice, i) => update(choice, "aria-pressed", types[i] === reach));
    clear.disabled = !game.marks.some(Boolean);
    tools.inert = !advice.element.hidden;
  }

  /** @param {number} cell */
  const reachedFrom = (cell) => puzzle.houses.find(({ type, cells }) => type === reach && cells.includes(cell))?.cells ?? [cell];

  /** @param {number} cell */
  function touch(cell) {
    cursor = cell;
    stroke = { fills: reachedFrom(cell).some((other) => !copy.game.digit(other)), game: copy.game, told: copy.told };
    if (checking) return askForDigit(puzzle.givens[cell] ? "stuck.check.which-cell" : "stuck.check.which-digit", !puzzle.givens[cell]);
    if (reach === "cell" && puzzle.givens[cell]) stroke.fills = true; // a drag from a given fills, like one from an empty cell
    drag(cell);
    hints.prepare();
  }

  /** @param {number} cell */
  function drag(cell) {
    if (!checking) edit(() => copy.mark(reachedFrom(cell), stroke.fills));
  }

  /** @type {(rows: number, columns: number) => void} */
  function moveCursor(rows, columns) {
    cursor = puzzle.shifted(cursor, rows, columns);
    views[cursor].focus();
    if (checking) touch(cursor);
    else paint();
  }

  function clearAll() {
    const { game, told } = copy;
    const restore = () => edit(() => Object.assign(copy, { game, told }));
    edit(() => copy.mark(puzzle.cells, false), () => ({ words: [say("stuck.cleared")], next: [say("player.undo-that"), restore] }));
  }

  function giveHint() {
    if (copy.game.digits().every(Boolean)) advice.show({ words: [say("stuck.full")] });
    else hints.hint(undefined);
  }

  const stopChecking = () => (checking = false);

  /**
   * @param {string} line
   * @param {boolean} hasCell whether the cursor is on a cell that can be checked
   * @param {string} [tint] the cell's
   * @param {number} [digit] the one that was tried
   */
  function askForDigit(line, hasCell, tint = "focus", digit = 0) {
    const keys = range(puzzle.size).map((i) => button(String(i + 1), () => check(i + 1), hasCell ? {} : { disabled: "" }));
    advice.show({
      heading: say("stuck.check.name"), closed: stopChecking,
      words: [say(line, { cell: puzzle.cellName(cursor), digit }), element("span", { class: "guesses" }, ...keys)],
      tints: puzzle.cells.map((cell) => (hasCell && cell === cursor ? tint : "")),
    });
    checking = true;
    spoken.textContent = say(line, { cell: puzzle.cellName(cursor), digit });
    views[cursor].focus({ preventScroll: true });
  }

  /**
   * Says only whether the digit is right. A cell with a wrong one counts as empty from then on.
   * @param {number} digit
   */
  function check(digit) {
    const isRight = digit === puzzle.solution[cursor];
    if (isRight !== !!copy.game.digit(cursor)) copy.mark([cursor], isRight);
    if (isRight) copy.told.add(cursor);
    copy.save();
    copy.countHint();
    askForDigit(isRight ? "stuck.check.right" : "stuck.check.wrong", true, isRight ? "target" : "wrong", digit);
  }

  const grid = plan.grid.element;
  update(grid, "role", "group");
  update(grid, "aria-labelledby", "stuck");
  views.forEach((view, cell) => {
    update(view, "role", "checkbox");
    update(view, "aria-label", puzzle.cellName(cell));
    update(view, "aria-disabled", !!puzzle.givens[cell]);
  });
  listenToPointer(plan.grid, { touch, drag, focus: (cell) => (cursor = cell) });
  // The finger was the first of a pinch.
  grid.addEventListener("pointercancel", () => checking || edit(() => Object.assign(copy, { game: stroke.game, told: stroke.told })));
  grid.addEventListener("keydown", (event) => {
    const digit = Number(event.key);
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key in ARROWS) moveCursor(...ARROWS[event.key]);
    else if (event.key === " " || event.key === "Enter") touch(cursor);
    else if (checking && digit > 0 && digit <= puzzle.size && !puzzle.givens[cursor]) check(digit);
    else return;
    event.preventDefault();
  });
  section.addEventListener("keydown", ({ key }) => key === "Escape" && advice.show(undefined));
  paint();
}
