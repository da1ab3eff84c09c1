// The archive's filter. It reads the latest months' listings, and earlier ones when asked.
import { element, find, findAll } from "./dom.js";
import { dateName, difficultyName, kindName } from "./labels.js";
import { boardRow } from "./listing.js";
import { eachDay, root, today } from "./site.js";
import { watch } from "./storage.js";
import { say } from "./words.js";
/** @import { Listed } from "./listing" */

const MONTHS_AT_A_TIME = 3;
const PATIENCE_MS = 15_000;

/** Each filter's name for a value. */
const FILTERS = {
  kind: kindName,
  size: (/** @type {string} */ size) => say("label.size", { size }),
  level: (/** @type {string} */ level) => difficultyName(Number(level)),
};
const NAMES = /** @type {(keyof typeof FILTERS)[]} */ (Object.keys(FILTERS));

/**
 * @param {string} month
 * @returns {Promise<Listed[]>}
 */
async function fetchListing(month) {
  const response = await fetch(new URL(`archive/${month}/boards.json`, root), { signal: AbortSignal.timeout(PATIENCE_MS) });
  return response.json();
}

/** @param {HTMLFormElement} form */
export function startFinder(form) {
  const found = find(".found");
  const [status, earlier] = [find("[role=status]", found), find("button", found)];
  const months = (form.dataset.months ?? "").split(" ");
  /** The choices live in the address, so that Back returns to them. */
  const chosen = new URLSearchParams(location.search);
  /** @type {Listed[][]} */
  const listings = [];
  const earlierLabel = earlier.textContent;
  let failed = false;
  for (const [name, pattern] of Object.entries({ kind: /^[\w-]+$/, size: /^[1-9]$/, level: /^[1-5]$/ })) {
    if (!pattern.test(chosen.get(name) ?? "")) chosen.delete(name);
  }

  /** @param {Listed[]} boards */
  function offerChoices(boards) {
    for (const name of NAMES) {
      const select = /** @type {HTMLSelectElement} */ (find(`[name=${name}]`, form));
      // A choice from the address is shown even if no board so far has it, or it would filter unseen.
      const values = [...new Set([...boards.map((board) => String(board[name])), ...chosen.getAll(name).slice(0, 1)])];
      if (name !== "kind") values.sort();
      if (select.length !== values.length + 1) {
        select.replaceChildren(select.options[0], ...values.map((value) => element("option", { value }, FILTERS[name](value))));
      }
      select.value = values.find((value) => value === chosen.get(name)) ?? "";
    }
  }

  function show() {
    const now = today();
    const boards = listings.flat().filter(({ key }) => key.slice(0, 10) <= now);
    offerChoices(boards);
    const filters = NAMES.filter((name) => chosen.get(name));
    found.hidden = !filters.length && !failed;
    for (const calendars of findAll(".months, .legend")) calendars.hidden = filters.length > 0;
    if (found.hidden) return;
    const matches = boards.filter((board) => filters.length && filters.every((name) => String(board[name]) === chosen.get(name)));
    const month = dateName(months[Math.max(0, listings.length - 1)], { month: "long", year: "numeric" });
    status.textContent = say(failed ? "finder.failed" : matches.length ? "finder.found" : "finder.nothing", { count: matches.length, month });
    find("ul", found).replaceChildren(...matches.map(boardRow));
    earlier.textContent = failed ? say("finder.retry") : earlierLabel;
    earlier.hidden = listings.length === months.length;
  }

  async function lookFurther() {
    const start = listings.length;
    try {
      const batch = await Promise.all(months.slice(start, start + MONTHS_AT_A_TIME).map(fetchListing));
      listings.splice(start, batch.length, ...batch);
      failed = false;
    } catch {
      failed = true;
    }
    show();
  }

  form.addEventListener("change", ({ target }) => {
    const { name, value } = /** @type {HTMLSelectElement} */ (target);
    if (value) chosen.set(name, value);
    else chosen.delete(name);
    history.replaceState(null, "", `?${chosen}`);
    show();
  });
  earlier.addEventListener("click", lookFurther);
  lookFurther().then(() => {
    eachDay(show);
    watch(show);
  });
}
