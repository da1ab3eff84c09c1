// The player's own choices, which hold for every board.
import { read, write } from "./storage.js";

const NAME = "settings";
const DEFAULTS = { peers: true, sameDigit: true, conflicts: true, sets: true, tidy: true, timer: true, awake: true, digitFirst: false };

/** @typedef {keyof typeof DEFAULTS} Setting */

export const settings = { ...DEFAULTS };

export function loadSettings() {
  const saved = read(NAME);
  for (const name of /** @type {Setting[]} */ (Object.keys(DEFAULTS))) {
    if (typeof saved?.[name] === "boolean") settings[name] = saved[name];
  }
}

/** @param {Setting} name */
export function toggleSetting(name) {
  settings[name] = !settings[name];
  write(NAME, { version: 1, ...read(NAME), [name]: settings[name] });
}
