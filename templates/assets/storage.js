// Browser storage that never throws. Names carry the site's path, as sites may share an origin.
import { root } from "./site.js";

const prefix = `gridpress:${root.pathname}:`;

/** @type {{text: string, value?: unknown}} The last value written. Each key press reads it back, and this saves parsing it. */
let latest = { text: "" };

/**
 * @param {string} name
 * @returns {any} null if there is nothing readable
 */
export function read(name) {
  try {
    const text = localStorage.getItem(prefix + name) ?? "null";
    return text === latest.text ? latest.value : JSON.parse(text);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 * @returns {boolean} false if storage is full or blocked
 */
export function write(name, value) {
  try {
    latest = { text: JSON.stringify(value), value };
    localStorage.setItem(prefix + name, latest.text);
    return true;
  } catch {
    return false;
  }
}

export function names() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  } catch {
    return [];
  }
}

/**
 * Calls back when another tab has written, or may have while this page was asleep.
 * @param {(name?: string) => void} changed
 * @param {AbortSignal} [signal] ends the watch
 */
export function watch(changed, signal) {
  addEventListener("storage", ({ key }) => key?.startsWith(prefix) && changed(key.slice(prefix.length)), { signal });
  addEventListener("pageshow", (event) => event.persisted && changed(), { signal });
  document.addEventListener("visibilitychange", () => document.hidden || changed(), { signal });
}

/** Asks the browser not to clear this site's storage when it is short of room, or the site goes unused. */
export function askToPersist() {
  navigator.storage?.persist?.().catch(() => {});
}
