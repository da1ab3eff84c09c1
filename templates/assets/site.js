// What every page shares: where the site is, what day it is there, and working offline.
import "./taps.js";

const { root: rootPath = "./", zone: timeZone } = document.documentElement.dataset;

export const root = new URL(rootPath, location.href);

const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;

/** Returns the date in the site's zone, as in "2027-01-02". It decides which puzzles are out. */
export function today() {
  const format = new Intl.DateTimeFormat("en", { timeZone, year: "numeric", month: "2-digit", day: "2-digit" });
  const { year, month, day } = Object.fromEntries(format.formatToParts(Date.now()).map((part) => [part.type, part.value]));
  return `${year}-${month}-${day}`;
}

/**
 * Returns a moment's date by the visitor's own clock, which streaks go by.
 * @param {number} ms since 1970
 */
export const ownDate = (ms) => new Date(ms - new Date(ms).getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 10);

export const ownToday = () => ownDate(Date.now());

/** @type {(days: number) => (date: string) => string} */
const shift = (days) => (date) => new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
export const dayBefore = shift(-1);
export const dayAfter = shift(1);

/**
 * Runs a task at the start of each minute. Midnight in any time zone is one of those.
 * @param {() => void} task
 */
export function eachMinute(task) {
  setTimeout(() => {
    eachMinute(task);
    task();
  }, MINUTE_MS - (Date.now() % MINUTE_MS));
}

/**
 * Runs a task now, and whenever the site's day has turned.
 * @param {() => void} task
 */
export function eachDay(task) {
  let doneOn = "";
  const check = () => {
    if (doneOn === today()) return;
    doneOn = today();
    task();
  };
  check();
  eachMinute(check);
  document.addEventListener("visibilitychange", check);
}

/** Reports whether the browser asks sites to fetch no more than they must. */
export const savesData = () => !!(/** @type {any} */ (navigator).connection?.saveData);

/**
 * Tells the service worker, once there is one, of pages that must go on working offline.
 * @param {{arrival?: string, unfinished?: string[]}} pages
 */
export async function keepOffline(pages) {
  try {
    (await navigator.serviceWorker.ready).active?.postMessage({ ...pages, hints: !savesData() });
  } catch {
    // There is no service worker here.
  }
}

addEventListener("load", async () => {
  if (self !== top) return; // the readers of a page that embeds one board did not ask for the whole site
  try {
    const isFirst = !navigator.serviceWorker.controller;
    await navigator.serviceWorker.register(new URL("sw.js", root), { updateViaCache: "none" });
    keepOffline(isFirst ? { arrival: location.origin + location.pathname } : {});
  } catch {
    // Plain HTTP, or storage is blocked: the site works, but only online.
  }
});
