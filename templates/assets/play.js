// The page for any puzzle: plays the one in the address, or else takes one that is typed or pasted.
import { readClues, readMarks, writeAddress } from "./address.js";
import words from "./catalogue-play.js";
import { button, element, find, findAll } from "./dom.js";
import { ask } from "./engine.js";
import { difficultyName } from "./labels.js";
import { offerLastPuzzle } from "./own-puzzle.js";
import { askShowing, newSeed } from "./making.js";
import { makePuzzle, readPuzzle } from "./puzzle.js";
import { root } from "./site.js";
import { startTyping } from "./typing.js";
import { learn, say, text } from "./words.js";
/** @import { Description } from "./puzzle" */
/** @import { Refusal } from "./typing" */

/** @typedef {{board?: Description, picture?: string, refusal?: Refusal}} Opened */

learn(words);

/** The empty grid that the page opens with, to be typed into. */
const blank = readPuzzle(document);

/**
 * @param {object} request
 * @param {HTMLElement} [status] where to show the wait and a way to stop it, as the hardest Killers take many seconds
 * @returns {Promise<Opened>}
 */
async function open(request, status) {
  const wanted = new AbortController();
  const stop = button(say("play.stop"), () => wanted.abort(new Error(say("play.stopped"))));
  status?.replaceChildren(element("span", { class: "checking" }, say("play.checking"), element("progress", { "aria-hidden": "true" }), stop));
  const answer = await ask(request, { signal: wanted.signal }).catch((error) => ({ refusal: error.message }));
  if (!answer.refusal) return answer;
  const reason = answer.reason ? [" ", element("span", { lang: "en" }, answer.reason)] : [];
  return { refusal: element("span", {}, text(answer.refusal), ...reason) };
}

/**
 * Goes to the puzzle's own address, so that Back returns to what was typed.
 * @param {object} request
 * @param {HTMLElement} [status]
 * @returns {Promise<Refusal>} why it cannot be played, or else nothing
 */
async function submit(request, status) {
  const { board, refusal = "" } = await open(request, status);
  if (board) location.assign(`${root}play/#${writeAddress(makePuzzle(board).clues)}`);
  return refusal;
}

/**
 * @param {Description} board
 * @param {string} picture
 * @param {number[]} marks
 */
async function play(board, picture, marks) {
  const { name, level, clues } = makePuzzle(board);
  history.replaceState(null, "", `${root}play/#${writeAddress(clues)}`); // so that a reload keeps later moves
  find("#puzzle").textContent = JSON.stringify(board);
  find(".play").dataset.size = String(board.size);
  find(".board img").setAttribute("src", URL.createObjectURL(new Blob([picture], { type: "image/svg+xml" })));
  find(".board-head h1").textContent = name;
  find(".board-head .level").textContent = level ? difficultyName(level) : say("play.unrated");
  find(".board-head .level").dataset.level = String(level || 5);
  find(".rules-link").setAttribute("href", `${root}rules/${board.kind}/`);
  for (const part of findAll("[data-while]")) {
    if (part.dataset.while === "playing") part.hidden = false;
    else part.remove();
  }
  const { openPosition } = await import("./player.js");
  if (marks.some(Boolean)) openPosition(marks);
}

/**
 * @param {string} typed a Sudoku's cells
 * @param {string} pasted
 * @param {Refusal} refusal
 */
function takeInput(typed, pasted, refusal) {
  const typing = startTyping(blank, typed, (givens) => submit({ open: { ...blank.clues, givens } }));
  const box = /** @type {HTMLTextAreaElement} */ (find(".paste textarea"));
  const status = find(".paste [role=alert]");
  const read = async () => {
    const [, position] = /\/play\/#(kind=\S+)/.exec(box.value) ?? [];
    if (position) return location.assign(`${root}play/#${position}`);
    status.replaceChildren(box.value.trim() ? await submit({ read: box.value }, status) : say("play.refused.nothing"));
  };
  find(".paste").addEventListener("submit", (event) => {
    event.preventDefault();
    read();
  });
  document.addEventListener("paste", (event) => {
    if (event.target === box) return;
    box.value = event.clipboardData?.getData("text") ?? "";
    box.focus();
    event.preventDefault();
    read();
  });
  offerLastPuzzle();
  box.value ||= pasted;
  if (refusal) typing.refuse(refusal);
}

/** Returns the fields in the address. Text with no field's name is a puzzle. */
function addressFields() {
  const carried = location.hash.slice(1) || location.search.slice(1);
  return new URLSearchParams(/^\w+=/.test(carried) ? carried : `puzzle=${carried.replace(/[+&]/g, encodeURIComponent)}`);
}

/** @param {URLSearchParams} fields as docs/practice.md gives them */
async function playFresh(fields) {
  const [size, level] = ["size", "level"].map((name) => Math.min(9, Math.abs(parseInt(fields.get(name) ?? "")) || 0));
  const wish = { kind: fields.get("fresh"), needs: fields.get("needs"), size, level, seed: newSeed() };
  find(".board-head [rel=up]").setAttribute("href", `#${fields}`); // so that "another" is one like this
  const forTyping = findAll(".paste, .board-head h1");
  for (const part of forTyping) part.style.visibility = "hidden";
  const { board, picture, refusal } = await askShowing(find(".controls"), { fresh: wish });
  for (const part of forTyping) part.style.visibility = "";
  if (board) await play(board, picture, []);
  else takeInput("", "", text(refusal));
}

async function start() {
  const fields = addressFields();
  if (fields.has("fresh")) return playFresh(fields);
  const pasted = fields.get("puzzle") ?? "";
  if (!pasted && !fields.has("kind")) return takeInput(fields.get("typed") ?? "", "", "");
  const status = find(".controls");
  const { board, picture = "", refusal = say("play.refused.position") } = await open(pasted ? { read: pasted } : { open: readClues(fields) }, status);
  status.textContent = "";
  const marks = board && readMarks(fields, board.size);
  if (marks) await play(board, picture, marks);
  else takeInput(fields.get("kind") === blank.kind ? (fields.get("givens") ?? "") : "", pasted, refusal);
}

history.scrollRestoration = "manual"; // or a pasted puzzle would open scrolled down to where its text was
addEventListener("hashchange", () => location.reload());
start();
