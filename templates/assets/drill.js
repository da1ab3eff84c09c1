// A lesson's page: plays its drills one after another, and then fresh ones.
import words from "./catalogue-practice.js";
import { element, find } from "./dom.js";
import { ask } from "./engine.js";
import { ENOUGH, markDone, numbersDone } from "./lessons-done.js";
import { askShowing, newSeed } from "./making.js";
import { markOf } from "./marks.js";
import { mountPlayer } from "./mount.js";
import { makePuzzle } from "./puzzle.js";
import { root } from "./site.js";
import { explainRight, explainWrong } from "./verdict.js";
import { learn, say } from "./words.js";
/** @import { Session } from "./session" */

learn(words);

/** @type {{kind: string, technique: string, codes: string[], tracks: {id: string, board: string, next?: {Path: string, Name: string}}[]}} */
const { codes, tracks, ...lesson } = JSON.parse(find("#drills").textContent ?? "");
const address = new URLSearchParams(location.hash.slice(1));
const track = tracks.find(({ id }) => id === address.get("for")) ?? tracks[0];
const onward = find(".onward");

/** @type {ReturnType<typeof mountPlayer> | undefined} */
let player;
let number = 0;
/** @type {{number: number, code: Promise<string | undefined>} | undefined} a fresh drill that is being made ahead */
let prepared;

/** @param {number} after */
function firstNotDone(after) {
  const done = numbersDone(lesson);
  let next = after + 1;
  while (done.includes(next)) next++;
  return next;
}

const boardLink = () => element("a", { href: root + track.board }, say("practice.whole-board"));
const nextLink = () => (track.next ? element("a", { href: root + track.next.Path }, say("practice.up-next", { technique: track.next.Name })) : "");

/** Pauses once, where Practice starts to suggest the next technique, and again at the lesson's end. */
function goOn(/** @type {boolean} */ justDone) {
  const next = firstNotDone(number);
  const isEnd = number <= codes.length && next > codes.length;
  if (!player || player.advice.stage?.heading === say("practice.onward") || (!isEnd && !(justDone && numbersDone(lesson).length === ENOUGH))) return void open(next);
  player.advice.show({
    heading: say("practice.onward"), next: [say("practice.more"), () => open(next)],
    words: [say(isEnd ? "practice.end" : "practice.enough"), element("span", { class: "links" }, boardLink(), nextLink())],
  });
}

/**
 * A fresh drill can take seconds to find, so that is done while the player reads an explanation.
 * @param {number} next
 */
function prepare(next) {
  if (next > codes.length) prepared = { number: next, code: ask({ drill: { ...lesson, seed: newSeed() } }).then((made) => made?.code, () => undefined) };
}

/** @param {number} wanted */
async function open(wanted) {
  number = wanted;
  player?.unmount();
  player = undefined;
  onward.hidden = true;
  history.replaceState(null, "", `#for=${track.id}&drill=${number}`);
  let code = /** @type {string | undefined} */ (codes[number - 1]);
  find(".board-head .level").textContent = say(code ? "practice.number" : "practice.extra", { number, total: codes.length });
  if (prepared?.number === number) {
    await askShowing(find(".controls"), null); // the engine answers in turn, so this shows the wait for the drill
    code = await prepared.code;
  }
  const made = await askShowing(find(".controls"), { drill: { ...lesson, code, seed: newSeed() } });
  if (!made) return void find(".controls").replaceChildren(element("p", { class: "making" }, say("practice.broken")));

  const image = /** @type {HTMLImageElement} */ (find(".board img"));
  URL.revokeObjectURL(image.src);
  image.src = URL.createObjectURL(new Blob([made.picture], { type: "image/svg+xml" }));
  find(".play").dataset.size = String(made.board.size);
  play(makePuzzle(made.board), { ...lesson, code: made.code }, made.notes);
}

/**
 * @param {import("./puzzle").Puzzle} puzzle
 * @param {import("./verdict").Attempt["drill"]} drill
 * @param {number[]} notes
 */
function play(puzzle, drill, notes) {
  // The notes are proved, so hints may take what they leave out as ruled out.
  const position = { marks: notes.map((digits) => markOf(0, digits)), shown: notes.map((digits) => digits && ~digits & ((1 << puzzle.size) - 1)) };
  let isDone = false;

  /** @param {Session} session */
  function moved({ game }) {
    const entered = puzzle.cells.filter((cell) => game.digit(cell) && !puzzle.givens[cell]);
    const cell = game.mistakes()[0] ?? entered[0];
    if (isDone || cell === undefined) return;
    const attempt = { player: mounted, drill, position, cell, digit: game.digit(cell) };
    if (attempt.digit !== puzzle.solution[cell]) return void explainWrong(attempt);
    const isNew = !numbersDone(lesson).includes(number);
    markDone(lesson, number);
    isDone = true;
    setOnward("practice.next", () => goOn(isNew));
    explainRight(attempt, [say("practice.next-drill"), () => goOn(isNew)]);
    prepare(firstNotDone(number));
  }

  const mounted = (player = mountPlayer(puzzle, { position, moved }));
  setOnward("practice.skip", () => goOn(false));
  const task = { heading: find(".board-head .level").textContent ?? "", words: [say(notes.some(Boolean) ? "practice.find-noted" : "practice.find")] };
  mounted.advice.show(task);
  // The panel covers a cage's sets, which are wanted as soon as a cell is chosen.
  find(".board .cells").addEventListener("focusin", () => mounted.advice.stage === task && mounted.advice.show(undefined));
}

/** @type {(line: string, press: () => void) => void} */
function setOnward(line, press) {
  onward.hidden = false;
  onward.textContent = say(line);
  onward.classList.toggle("primary", line === "practice.next");
  onward.onclick = press;
}

find(".play [rel=up]").setAttribute("href", `../../#${track.id}`);
find(".small-print .links").append(boardLink(), nextLink());
addEventListener("hashchange", () => location.reload());
open(/^[1-9]\d{0,5}$/.test(address.get("drill") ?? "") ? Number(address.get("drill")) : firstNotDone(0));
