// The line under the grid: a prompt, a broken rule, a total, or what the selected cage can hold.
import { clue, possibleSets, remainder, setText } from "./cages.js";
import { button, element, update, write } from "./dom.js";
import { settings } from "./settings.js";
import { say } from "./words.js";
/** @import { Game } from "./game" */
/** @import { Cage } from "./puzzle" */

const SETS_IN_VIEW = 2; // with more, a phone may have some scrolled out of sight
const MOST_SETS = 60; // a longer list helps nobody, so it is only counted

export class Strip {
  element = element("div", { class: "strip" });
  /** @type {string | Cage} */
  #showing = "";
  #remains = element("span");
  #count = element("span", { class: "count" });
  /** @type {Map<number[], HTMLElement>} */
  #keys = new Map();
  #strike;

  /** @param {(set: string) => void} strike */
  constructor(strike) {
    this.#strike = strike;
  }

  /**
   * @param {string} text
   * @param {"" | "fault" | "rules" | "total"} [style]
   * @param {string} [heading]
   */
  showText(text, style = "", heading = "") {
    if (heading + text === this.#showing) return;
    this.#showing = heading + text;
    const scrolls = style === "rules" ? { tabindex: "0" } : undefined;
    this.element.replaceChildren(element("p", { class: style, ...scrolls }, heading && element("b", {}, `${heading} `), text));
  }

  /**
   * @param {Game} game
   * @param {Cage} cage
   */
  showCage(game, cage) {
    const entered = cage.cells.map((cell) => game.digit(cell)).filter(Boolean);
    const sets = settings.sets && cage.cells.length > 1 ? possibleSets(game.puzzle, cage, entered) : [];
    const listed = sets.length > MOST_SETS ? [] : sets;
    // Entering a digit only rules sets out. Removing their buttons is quicker than listing the rest again.
    if (cage !== this.#showing || listed.some((set) => !this.#keys.get(set)?.isConnected)) this.#list(cage, listed);
    write(this.#remains, remains(cage, entered));
    write(this.#count, sets.length > SETS_IN_VIEW ? say("player.cage.sets", { count: sets.length }) : "");
    for (const [set, key] of this.#keys) {
      if (listed.includes(set)) update(key, "aria-pressed", game.struck.has(setName(cage, set)));
      else key.remove();
    }
  }

  /**
   * @param {Cage} cage
   * @param {number[][]} sets
   */
  #list(cage, sets) {
    this.#showing = cage;
    this.#keys = new Map(sets.map((set) => [set, button(setText(cage, set), () => this.#strike(setName(cage, set)))]));
    this.element.replaceChildren(
      element("p", {}, element("b", {}, say("player.cage.name", { clue: clue(cage) })), " ", this.#remains), this.#count,
      element("div", { class: "sets", role: "group", "aria-label": say("player.cage.strike") }, ...this.#keys.values()));
  }
}

/** @type {(cage: Cage, set: number[]) => string} as saves hold it */
const setName = (cage, set) => `${cage.number}:${set.join("")}`;

/**
 * @param {Cage} cage
 * @param {number[]} entered
 */
function remains(cage, entered) {
  const [rest, count] = [remainder(cage, entered), cage.cells.length - entered.length];
  if (!count) return say("player.cage.full");
  if (!entered.length || !Number.isInteger(rest)) return say("player.cage.empty", { count });
  return say("player.cage.left", { rest: `${rest}${cage.op === "*" ? "×" : ""}`, count });
}
