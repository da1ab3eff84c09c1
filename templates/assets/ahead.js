// Days are published ahead but hidden. This shows each one when its date comes, with no new build.
import { findAll } from "./dom.js";
import { eachDay, root, today } from "./site.js";

// An element's data-from is the date on which it appears. A link then leads to that day, or to its data-file.
eachDay(() => {
  for (const waiting of findAll("[data-from]")) {
    const { from = "", file = "" } = waiting.dataset;
    if (from > today()) continue;
    waiting.hidden = false;
    if (waiting instanceof HTMLAnchorElement) waiting.href = new URL(`${from}/${file}`, root).href;
  }
});
