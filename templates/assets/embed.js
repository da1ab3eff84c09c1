// Today's board alone, in a frame on another site. The board is lifted from its own page.
import { element, fetchPage, find, findAll } from "./dom.js";
import { mountPlayer } from "./mount.js";
import { readPuzzle } from "./puzzle.js";
import { unfinished } from "./saves.js";
import { eachDay, root, today } from "./site.js";

const holder = find(".embedded");
const [toToday, toGame] = [find(".credit .new"), find(".credit .resume")];
const ownAddress = location.href.split("#")[0]; // the page's base becomes the board's

/** @param {HTMLElement} from the holder of this page, or of a newer build of it */
const latestDate = (from) => (from.dataset.dates ?? "").split(" ").findLast((date) => date && date <= today());

const latest = latestDate(holder) ?? "";
/** The last earlier day on which this board was left unfinished. */
const leftOn = unfinished().map(([key]) => key.split("/")).find(([date, id]) => id === holder.dataset.id && date < latest)?.[0];
/** An earlier day's game that the reader has gone back to. It is in the address, so a reload keeps it. */
const resumed = /^#\d{4}-\d\d-\d\d$/.test(location.hash) && location.hash.slice(1) < latest ? location.hash.slice(1) : "";
let begun = false;

/** @param {string} date an earlier one, or none for the latest */
function reopen(date) {
  history.replaceState(null, "", date ? `${ownAddress}#${date}` : ownAddress);
  location.reload();
}

/** @param {string} date */
async function showBoard(date) {
  const address = new URL(`${date}/${holder.dataset.id}/`, root);
  const page = await fetchPage(address);
  find(".credit a").setAttribute("href", root.href);
  document.head.append(element("base", { href: address.href, target: "_blank" }));
  // The player shows the rules itself.
  for (const extra of findAll(".small-print > :not(.rules)", page)) extra.remove();
  find(".small-print", page).hidden = true;
  holder.replaceChildren(find(".play", page), find("#puzzle", page));
  waitForReader(mountPlayer(readPuzzle(document), { waiting: true }).session);
}

/**
 * Until the reader taps or types, the clock stands still and a swipe scrolls the page around the
 * frame. After that, the clock stops whenever the grid is off screen.
 * @param {import("./session").Session} session
 */
function waitForReader(session) {
  let inView = true;
  const pace = () => session.wait(!begun || !inView);
  new IntersectionObserver((changes) => {
    inView = changes[changes.length - 1].isIntersecting;
    pace();
  }).observe(find(".board"));
  const begin = (/** @type {Event} */ event) => {
    if (begun || (event instanceof KeyboardEvent && ["Tab", "Shift"].includes(event.key))) return;
    begun = true;
    holder.classList.remove("scrolls");
    pace();
  };
  holder.addEventListener("click", begin, { capture: true });
  addEventListener("keydown", begin, { capture: true });
}

/** Moves on to a newer board, unless the reader is playing this one. */
async function turnDay() {
  if (latestDate(find(".embedded", await fetchPage(ownAddress))) === latest) return;
  if (!begun && !resumed) return reopen("");
  [toToday.hidden, toGame.hidden] = [false, true];
}

toToday.hidden = !resumed;
toGame.hidden = !!resumed || !leftOn;
toToday.addEventListener("click", () => reopen(""));
toGame.addEventListener("click", () => reopen(leftOn ?? ""));
const opened = today();
eachDay(() => today() === opened || turnDay().catch(() => {}));
// An earlier day may no longer be published.
if (resumed) showBoard(resumed).catch(() => reopen(""));
else if (latest) showBoard(latest);
else find(".none").hidden = false;
