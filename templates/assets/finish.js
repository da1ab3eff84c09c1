// What a solved board shows in place of its keys.
import { button, element, findAll } from "./dom.js";
import { ratedName } from "./labels.js";
import { bestTimes, category, streaks } from "./records.js";
import { load, loadAll } from "./saves.js";
import { resultLine, sayOutcome, shareButton } from "./share.js";
import { clock, say } from "./words.js";
/** @import { Commands } from "./commands" */
/** @import { Puzzle } from "./puzzle" */
/** @import { Session } from "./session" */

const siblings = () => findAll(".siblings [data-key]");

/** Ticks the day's other boards that are solved, and returns the links to the rest. */
export const markSiblings = () => siblings().filter((link) => !link.classList.toggle("solved", !!load(link.dataset.key ?? "")?.result));

/**
 * @param {Session} session
 * @param {Commands} commands
 * @param {Node | string} offer one more line
 */
export function finishPanel({ puzzle, game, timer, hints, peeked, result }, commands, offer) {
  const outcome = { ms: timer.ms, hints, peeked };
  const first = result ?? outcome;
  const replayed = first.ms !== outcome.ms;
  const date = /^\d[^/]+/.exec(puzzle.key)?.[0] ?? ""; // a pasted puzzle has none
  const waiting = markSiblings();
  const news = [
    sayOutcome("player.solved", outcome),
    replayed ? say("player.finish.first", { time: clock(first.ms) }) : "",
    ...(date ? records(puzzle, replayed ? undefined : outcome.ms, waiting.length) : []),
  ];
  const line = resultLine(puzzle, first);
  const address = new URL(date ? "." : location.href, document.baseURI);
  return element("section", { class: "finish", tabindex: "-1", "aria-label": say("player.finish.title") },
    element("h2", {}, say("player.finish.title")),
    element("p", {}, news.filter(Boolean).join(" ")),
    offer && element("p", { class: "offer" }, offer),
    element("div", { class: "links" },
      game.lastFilledSeveral() ? button(say("player.tool.undo"), commands.unfinish) : button(say("player.finish.again"), commands.replay),
      shareButton(date, [replayed ? say("player.result.first", { result: line }) : line], address),
      onward(puzzle, waiting, !!date)));
}

/**
 * @param {Puzzle} puzzle
 * @param {number | undefined} ms of a first solve
 * @param {number} unsolved among the day's other boards
 */
function records(puzzle, ms, unsolved) {
  const saves = [...loadAll().values()];
  const { solved = 0, best = 0 } = bestTimes(saves).get(category(puzzle)) ?? {};
  const { current } = streaks(saves);
  const total = siblings().length + 1;
  return [
    solved > 1 && best === ms ? say("player.finish.best") : "",
    total > 1 ? say("player.finish.tally", { solved: total - unsolved, total }) : "",
    current > 1 ? say("player.finish.streak", { count: current }) : "",
  ];
}

/**
 * Leads to the day's easiest unsolved board: a mini after a mini and a 9×9 after a 9×9, while there is one.
 * @param {Puzzle} puzzle
 * @param {HTMLElement[]} waiting
 * @param {boolean} daily
 */
function onward(puzzle, waiting, daily) {
  const boards = waiting.map(({ dataset }, i) => ({ link: waiting[i], kind: dataset.kind ?? "", size: Number(dataset.size), level: Number(dataset.level) }));
  const distance = (/** @type {typeof boards[0]} */ { size, level }) => (size < 9 === puzzle.size < 9 ? 0 : 10) + level;
  const [next] = boards.sort((a, b) => distance(a) - distance(b));
  const link = next?.link ?? document.querySelector(".play [rel=up]");
  const label = next ? say("player.finish.next", { board: next.level ? ratedName(next) : (link.textContent ?? "") }) : say(daily ? "player.finish.day" : "player.finish.another");
  return link ? element("a", { class: "button primary", href: link.getAttribute("href") ?? "" }, label) : "";
}
