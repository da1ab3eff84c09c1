// Boards in a list, each with how far the player has got.
import "./site-words.js";
import { element } from "./dom.js";
import { boardName, dateName, difficultyName } from "./labels.js";
import { digitOf } from "./marks.js";
import { isUnfinished } from "./records.js";
import { folderOf, load } from "./saves.js";
import { ownDate, root } from "./site.js";
import { clock, say } from "./words.js";
/** @import { Save } from "./save-format" */

/** @typedef {{key: string, kind: string, size: number, level: number, title?: string, address?: string, opened?: number}} Listed the last two are for a puzzle of play/ */

/**
 * @param {Save | undefined} save
 * @returns {{state: "fresh" | "started" | "solved", words: string}}
 */
export function standing(save) {
  if (save?.result) return { state: "solved", words: say("standing.solved", { time: clock(save.result.ms) }) };
  if (!save || !isUnfinished(save)) return { state: "fresh", words: say("standing.fresh") };
  // An import can fill a grid rightly. It counts as solved once it is opened.
  const hasMistake = !save.left && save.right < save.marks.filter(digitOf).length;
  return { state: "started", words: !hasMistake ? say("standing.left", { count: save.left }) : say("standing.wrong") };
}

/** @param {Listed} board */
export function boardRow(board) {
  const { key, size, level, title, address, opened } = board;
  const { state, words } = standing(load(key));
  const date = address ? ownDate(opened ?? 0) : key.slice(0, 10);
  return element("li", { class: state }, element("a", { href: new URL(address ? `play/#${address}` : folderOf(key), root).href },
    element("b", {}, title ?? boardName(board)),
    element("time", { datetime: date }, dateName(date, { weekday: "short", day: "numeric", month: "short", year: "numeric" })),
    element("span", { class: "level", "data-level": String(level) }, `${difficultyName(level)} `, element("span", {}, say("label.size", { size }))),
    element("span", { class: "state" }, words)));
}
