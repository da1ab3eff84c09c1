// The player's progress on a day's cards.
import { element, find, findAll, svg } from "./dom.js";
import { viewBox } from "./geometry.js";
import { ratedName } from "./labels.js";
import { standing } from "./listing.js";
import { digitOf } from "./marks.js";
import { streaks } from "./records.js";
import { folderOf, load, loadAll, unfinished } from "./saves.js";
import { resultLine, shareButton } from "./share.js";
import { dayBefore, root, today } from "./site.js";
import { say } from "./words.js";
/** @import { Save } from "./save-format" */

/**
 * @param {HTMLElement} card
 * @param {Save | undefined} save
 */
function showCard(card, save) {
  const { state, words } = standing(save);
  for (const name of ["solved", "started"]) card.classList.toggle(name, name === state);
  find(".state", card).textContent = words;
  card.querySelector("svg")?.remove();
  if (!save || state !== "started") return;
  const squares = save.marks.map((mark, cell) => (digitOf(mark) ? `M${(cell % save.size) * 100} ${Math.floor(cell / save.size) * 100}h100v100h-100z` : ""));
  const filled = svg({ viewBox: viewBox(save.size) });
  filled.innerHTML = `<path d="${squares.join("")}"/>`;
  find(".thumb", card).prepend(filled);
}

/**
 * Points the welcome at a board that is under way, or else at the easiest that is not solved.
 * @param {HTMLElement[]} cards
 * @param {boolean} isNewcomer
 */
function suggest(cards, isNewcomer) {
  const link = document.querySelector(".welcome .start");
  if (!(link instanceof HTMLAnchorElement)) return;
  const ease = (/** @type {HTMLElement} */ card) => `${find(".level", card).dataset.level} ${card.dataset.size}`;
  const waiting = cards.filter((card) => !card.matches(".solved")).sort((a, b) => ease(a).localeCompare(ease(b)));
  const card = waiting.find((card) => card.matches(".started")) ?? waiting[0];
  find(".welcome").hidden = !card;
  if (!card) return;
  const name = /** @type {HTMLAnchorElement} */ (find("a", card));
  const difficulty = find(".level", card).firstChild?.textContent?.trim() ?? "";
  const board = say("label.rated", { board: name.lastChild?.textContent?.trim() ?? "", difficulty });
  link.textContent = say(card.matches(".started") ? "front.carry_on" : isNewcomer ? "front.start" : "front.next_board", { board });
  link.href = name.href;
}

/**
 * Offers the board of the day before that is nearest to being solved, if one was left unfinished.
 * @param {string} date of the day that the page shows
 */
function offerYesterday(date) {
  const [[key, save] = []] = unfinished().filter(([key]) => key.startsWith(dayBefore(date))).sort(([, a], [, b]) => a.left - b.left);
  if (!key || !save) return;
  const label = say(date === today() ? "front.carry_on_yesterday" : "front.carry_on_earlier", { board: ratedName(save) });
  find(".cards").before(element("p", { class: "yesterday" }, element("a", { href: new URL(folderOf(key), root).href }, label)));
}

/**
 * @param {string} date
 * @param {boolean} isHome
 */
export function showProgress(date, isHome) {
  const cards = findAll(".card");
  if (!cards.length) return;
  const saves = cards.map((card) => load(card.dataset.key ?? ""));
  cards.forEach((card, i) => showCard(card, saves[i]));
  const lines = saves.flatMap((save) => (save?.result ? [resultLine(save, save.result)] : []));
  const { current, longest } = streaks(lines.length || isHome ? loadAll().values() : []);
  suggest(cards, !longest);

  for (const old of findAll(".kicker, .tally, .day-done, .yesterday")) old.remove();
  if (isHome) offerYesterday(date);
  const when = say(date === today() ? "front.today" : date > today() ? "front.coming" : isHome ? "front.latest" : "front.earlier");
  find("h1").prepend(element("span", { class: "kicker" }, current > 1 ? `${when} · ${say("front.streak", { count: current })} ` : `${when} `));
  const squares = element("span", {}, ...saves.map((save) => element("i", save?.result ? { class: "solved" } : {})));
  if (cards.length > 1) find(".dateline").append(element("p", { class: "tally" }, squares, say("front.tally", { solved: lines.length, boards: cards.length })));
  if (lines.length < cards.length) return;
  const words = element("p", {}, element("b", {}, say("front.done")), date === today() ? ` ${say("front.tomorrow")}` : "");
  find(".dateline").after(element("div", { class: "day-done" }, words, shareButton(date, lines, new URL(`${date}/`, root))));
}
