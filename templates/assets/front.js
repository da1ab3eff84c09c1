// A day's page and the home page: the turn of the day, and where their addresses lead.
import { showProgress } from "./cards.js";
import { element, fetchPage, find, findAll } from "./dom.js";
import { warnIfAtRisk } from "./safekeeping.js";
import { keepUnfinishedOffline } from "./saves.js";
import { dayAfter, eachMinute, root, today } from "./site.js";
import { watch } from "./storage.js";
import { say } from "./words.js";

const edition = find(".edition");
const isHome = "ahead" in edition.dataset;
const opened = today();
let shownOn = "";

function show() {
  showProgress(edition.dataset.date ?? "", isHome);
  shownOn = today();
}

/** Moves the home page on to the latest published day that has begun. */
async function turnDay() {
  const now = today();
  const ahead = () => (edition.dataset.ahead ?? "").split(" ").filter(Boolean);
  if (now > opened && ahead().every((date) => date < now) && edition.dataset.checked !== now) {
    // The page has outlasted the days that it knew of, and a newer build may have more.
    const { date, ahead } = find(".edition", await fetchPage(root)).dataset;
    Object.assign(edition.dataset, { ahead: `${date} ${ahead}`, checked: now });
  }
  const shown = document.querySelector(".card") ? (edition.dataset.date ?? "") : "";
  const date = ahead().findLast((date) => date > shown && date <= now);
  if (!date) return;
  const address = new URL(`${date}/`, root);
  const fetched = find(".edition", await fetchPage(address));
  for (const name of ["href", "src", "poster"]) {
    for (const link of findAll(`[${name}]`, fetched)) link.setAttribute(name, new URL(link.getAttribute(name) ?? "", address).href);
  }
  fetched.querySelector(".dateline")?.after(...findAll(".welcome"));
  edition.replaceChildren(...fetched.children);
  edition.dataset.date = date;
  show();
}

/** Links a day's page to a next day that has begun since the build, if that day is published. */
async function linkNextDay() {
  const next = dayAfter(edition.dataset.date ?? "");
  const isWanted = () => next <= today() && !document.querySelector(".turn [rel=next]");
  const { href } = new URL(`${next}/`, root);
  if (isWanted() && (await fetch(href)).ok && isWanted()) find(".turn").append(element("a", { rel: "next", href }, say("front.next_day")));
}

async function refresh() {
  // Offline, the day that is showing stays, under its own date.
  await (isHome ? turnDay() : linkNextDay()).catch(() => {});
  if (shownOn !== today()) show();
}

/** Pages that are not rebuilt each night link to today's board as /#mini-killer, and to an easy one as /#easy-killer. */
function followFragment() {
  const name = location.hash.slice(1);
  const easy = name.startsWith("easy-") && JSON.parse(edition.dataset.easy ?? "{}")[name.slice("easy-".length)];
  const address = easy ? new URL(easy, root) : document.getElementById(name)?.closest(".card")?.querySelector("a")?.href;
  if (address) location.replace(address);
}

show();
watch(() => {
  show();
  refresh();
});
eachMinute(refresh);
refresh().then(() => isHome && followFragment());
if (isHome) {
  keepUnfinishedOffline();
  warnIfAtRisk(edition);
}
