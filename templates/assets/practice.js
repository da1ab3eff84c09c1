// The Practice page: shows one kind's lessons at a time, with what has been done and what comes next.
import words from "./catalogue-practice.js";
import { element, find, findAll } from "./dom.js";
import { ENOUGH, numbersDone } from "./lessons-done.js";
import "./site.js";
import { watch } from "./storage.js";
import { learn, say } from "./words.js";

learn(words);

const tracks = findAll(".track");

/** @param {HTMLElement} link */
const countDone = ({ dataset: { kind = "", technique = "" } }) => numbersDone({ kind, technique }).length;

/** @param {HTMLElement} track */
function showProgress(track) {
  const links = findAll(".lessons a", track);
  // Someone who has skipped ahead goes on from there, and comes back to the rest at the end.
  const inTurn = [...links.slice(Math.max(0, links.findLastIndex(countDone))), ...links];
  const next = inTurn.find((link) => countDone(link) < ENOUGH) ?? links.find((link) => countDone(link) < Number(link.dataset.length));
  for (const link of links) {
    const [done, total] = [countDone(link), Number(link.dataset.length)];
    link.style.setProperty("--done", String(Math.min(1, done / total)));
    link.classList.toggle("learnt", done >= ENOUGH);
    link.classList.toggle("next", link === next);
    find("span", link).textContent = done ? say("practice.done", { done: Math.min(done, total), total }) : "";
  }
  const line = links.some(countDone) ? "practice.up-next" : "practice.start";
  find(".up-next", track).replaceChildren(next
    ? element("a", { class: "button primary", href: next.getAttribute("href") ?? "" }, say(line, { technique: find("b", next).textContent ?? "" }))
    : say("practice.all-done"));
}

/** Without a kind in the address, the page opens at the one that has been practised most. */
function mostPractised() {
  const count = (/** @type {HTMLElement} */ track) =>
    findAll(`[data-kind="${track.dataset.track}"]`, track).reduce((sum, link) => sum + countDone(link), 0);
  return tracks.reduce((best, track) => (count(track) > count(best) ? track : best));
}

/** The address is #KIND, or #KIND/TECHNIQUE, which goes on to that lesson. */
function show() {
  const [kind, technique] = location.hash.slice(1).split("/");
  const shown = tracks.find((track) => track.dataset.track === kind) ?? mostPractised();
  const lesson = [shown, ...tracks].flatMap((track) => findAll(".lessons a", track)).find((link) => link.dataset.technique === technique);
  if (lesson) return location.replace(lesson.getAttribute("href") ?? "");
  tracks.forEach((track) => (track.hidden = track !== shown));
  for (const tab of findAll(".tracks a")) tab.setAttribute("aria-current", String(tab.getAttribute("href") === `#${shown.dataset.track}`));
  showProgress(shown);
}

addEventListener("hashchange", show);
addEventListener("pageshow", show); // also on coming back from a lesson
watch(show);
show();
