// The page that makes a pack to print. Each change of the form makes the pack again, in a worker.
import words from "./catalogue-make.js";
import { find, findAll } from "./dom.js";
import { choosePurpose, fillForm, form, keepLastTick, limitChoices, limitPerPage, markPurpose, readForm, tidyCount } from "./make-form.js";
import { connect } from "./program.js";
import "./site.js";
import { learn, say } from "./words.js";

/** @typedef {{pdf: string, answers: string | null, firstPage: string, pages: number, perPage: number, fitting: number[], refusal?: string}} Pack */

learn(words);

/** A pause in which more changes may come. */
const SETTLE_MS = 300;
const PUZZLE_FIELDS = ["kind", "size", "ops", "difficulty", "givens", "needs", "count", "seed"];

const press = connect((name) => new Worker(new URL("./press-worker.js", import.meta.url), { type: "module", name }));
/** The site's words, logo and paper. */
const site = JSON.parse(find("#press").textContent ?? "");
const outcome = find(".outcome");
const status = find("[role=status]", outcome);
const bar = /** @type {HTMLProgressElement} */ (find("progress", outcome));
const picture = /** @type {HTMLImageElement} */ (find("img", outcome));
const action = (/** @type {string} */ name) => /** @type {HTMLAnchorElement} */ (find(`[data-action=${name}]`, outcome));

let seed = "";
/** The address of the pack that is shown or being made. */
let wanted = "";
let timer = 0;
/** @type {{fields: URLSearchParams, stop: AbortController} | undefined} */
let job;

const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);

function choices() {
  const fields = readForm();
  fields.set("seed", seed);
  return fields;
}

const addressOf = (/** @type {URLSearchParams} */ fields) => String(fields).replaceAll("%2C", ",");

/**
 * @param {"working" | "ready" | "stopped" | "failed"} state
 * @param {string} message
 * @param {string[]} actions
 */
function showState(state, message, actions) {
  const hadFocus = outcome.contains(document.activeElement);
  outcome.dataset.state = state;
  status.textContent = message;
  for (const button of findAll("[data-action]", outcome)) button.hidden = !actions.includes(button.dataset.action ?? "");
  if (hadFocus && actions.length) action(actions[0]).focus({ preventScroll: true });
}

/**
 * @param {string} message
 * @param {number} [fraction] if it is known
 */
function showWork(message, fraction) {
  if (outcome.dataset.state !== "working" || status.textContent !== message) showState("working", message, ["cancel"]);
  if (fraction === undefined) bar.removeAttribute("value");
  else bar.value = fraction;
}

/**
 * Makes an address for a file, and lets go of the one that it replaces.
 * @param {string} old
 * @param {BlobPart} content
 * @param {string} type
 */
function replaceFile(old, content, type) {
  URL.revokeObjectURL(old);
  return URL.createObjectURL(new Blob([content], { type }));
}

/**
 * @param {HTMLAnchorElement} link
 * @param {string} base64
 * @param {string} name
 */
function offerPDF(link, base64, name) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  link.href = replaceFile(link.href, bytes, "application/pdf");
  link.download = `${name}.pdf`;
}

/**
 * @param {Pack} pack
 * @param {URLSearchParams} fields
 */
function showPack(pack, fields) {
  const name = fields.get("title") ?? say("make.file");
  offerPDF(action("pack"), pack.pdf, name);
  if (pack.answers) offerPDF(action("answers"), pack.answers, say("make.answers-file", { name }));
  picture.src = replaceFile(picture.src, pack.firstPage, "image/svg+xml");
  picture.hidden = false;
  limitPerPage(pack.fitting);
  record(); // the number to a page may have had to change
  const extent = say("make.extent", { puzzles: say("make.puzzle-count", { count: Number(fields.get("count")) }), pages: say("make.page-count", { count: pack.pages }) });
  showState("ready", extent, ["pack", ...(pack.answers ? ["answers"] : []), "fresh"]);
}

/**
 * @param {URLSearchParams} fields
 * @param {AbortSignal} signal
 * @returns {Promise<Pack | null>}
 */
function askPress(fields, signal) {
  const count = Number(fields.get("count"));
  return press.ask({ make: { site, address: addressOf(fields) } }, {
    signal,
    progress(fraction, stalled) {
      if (stalled) showState("failed", say("make.failed.stalled"), ["start"]);
      else showWork(say(fraction < 1 ? "make.loading" : "make.dealing"), fraction < 1 ? fraction : undefined);
    },
    working: (done) => (done < count ? showWork(say("make.dealing"), done / count) : showWork(say("make.setting"))),
  });
}

/** Makes the wanted pack. One job runs at a time, and another follows if the choices have moved on. */
async function make() {
  if (job) return;
  const mine = (job = { fields: choices(), stop: new AbortController() });
  const pack = await askPress(mine.fields, mine.stop.signal).catch((/** @type {Error} */ error) => error);
  if (job !== mine) return;
  job = undefined;
  if (addressOf(mine.fields) !== wanted) make();
  else if (pack instanceof Error) showState("failed", say(`make.failed.${pack.cause ?? "stopped"}`), ["start"]);
  else if (!pack || pack.refusal) showState("failed", say(pack?.refusal ?? "make.failed.stopped"), []);
  else showPack(pack, mine.fields);
}

function cancel() {
  clearTimeout(timer);
  job?.stop.abort();
  job = undefined;
}

/** Puts the choices in the address, and returns whether they are new. */
function record() {
  const before = wanted;
  wanted = addressOf(choices());
  if (location.hash !== `#${wanted}`) history.replaceState(null, "", `#${wanted}`);
  return wanted !== before;
}

function start() {
  // A job for the same puzzles is left to finish, as the press keeps them for the next layout.
  const fields = choices();
  if (PUZZLE_FIELDS.some((name) => job?.fields.get(name) !== fields.get(name))) cancel();
  showWork(say("make.dealing"));
  clearTimeout(timer);
  timer = setTimeout(make, SETTLE_MS);
}

function openAddress() {
  const fields = new URLSearchParams(location.hash.slice(1) || location.search);
  seed = fields.get("seed") || newSeed();
  if (fields.has("kind")) fillForm(fields);
  else choosePurpose();
  if (!markPurpose()) for (const more of findAll("details", form)) more.setAttribute("open", "");
  if (record()) start();
}

form.addEventListener("input", (event) => {
  const input = /** @type {HTMLInputElement} */ (event.target);
  if (input.name === "purpose") choosePurpose(input.value);
  keepLastTick(input);
  limitChoices();
  markPurpose();
  if (record()) start();
});
form.addEventListener("change", tidyCount);
form.addEventListener("submit", (event) => event.preventDefault());
addEventListener("hashchange", openAddress);

action("cancel").addEventListener("click", () => {
  cancel();
  showState("stopped", say("make.cancelled"), ["start"]);
});
action("start").addEventListener("click", () => {
  if (job) press.retryDownload();
  else start();
});
action("fresh").addEventListener("click", () => {
  history.pushState(null, ""); // so that Back returns to the last pack
  seed = newSeed();
  record();
  start();
});

openAddress();
find(".maker").hidden = false;
