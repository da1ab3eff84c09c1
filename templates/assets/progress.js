// The progress page: streaks, unfinished boards, best and typical times, export and import.
import { element, find } from "./dom.js";
import { dateName, difficultyName, kindName, ratedName } from "./labels.js";
import { boardRow } from "./listing.js";
import { bestTimes, isUnfinished, streaks, typicalTime } from "./records.js";
import { isAtRisk } from "./safekeeping.js";
import { isOwn, loadAll, unfinished, unsolvedOwn } from "./saves.js";
import { ownToday } from "./site.js";
import { watch } from "./storage.js";
import { exportAll, importAll } from "./transfer.js";
import { clock, say } from "./words.js";
/** @import { Save } from "./save-format" */
/** @import { Report } from "./transfer" */

const MAX_IMPORT_BYTES = 50_000_000; // browsers store a tenth of this

const chooser = /** @type {HTMLInputElement} */ (find("[type=file]"));
const status = find("[role=status]");

/** @param {Save[]} saves */
function showFigures(saves) {
  const { current, longest } = streaks(saves);
  const figures = { solved: saves.filter((save) => save.result).length, streak: current, longest };
  find(".figures").replaceChildren(...Object.entries(figures).map(([name, figure]) =>
    element("div", {}, element("dt", {}, say(`records.${name}`)), element("dd", {}, String(figure)))));
}

/** Leaves out the boards of days that the site no longer publishes. */
function showUnfinished() {
  const section = /** @type {HTMLElement | null} */ (document.querySelector(".unfinished"));
  if (!section) return;
  const boards = [...unfinished().filter(([key]) => key >= (section.dataset.first ?? "")), ...unsolvedOwn().filter(([, save]) => isUnfinished(save))];
  section.hidden = !boards.length;
  find("ul", section).replaceChildren(...boards.map(([key, save]) => boardRow({ ...save, key })));
}

/** @param {number[]} times oldest first */
function typical(times) {
  const { ms, change } = typicalTime(times);
  if (ms === undefined) return "–";
  const trend = Math.abs(change) < 1000 ? "" : change < 0 ? "faster" : "slower";
  return element("span", {}, `${clock(ms)} `, trend && element("small", { class: trend }, say(`records.${trend}`, { time: clock(Math.abs(change)) })));
}

/**
 * Lists kinds in the site's order, then larger grids first, then from easy to hard.
 * @param {Save[]} saves
 */
function showBestTimes(saves) {
  const table = find(".best");
  const kinds = (table.dataset.kinds ?? "").split(" ");
  const rows = [...bestTimes(saves).values()]
    .sort((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind) || a.kind.localeCompare(b.kind) || b.size - a.size || a.level - b.level)
    .map(({ kind, size, level, solved, best, times }) => [
      element("span", {}, `${say("label.sized", { kind: kindName(kind), size })} `, element("small", {}, difficultyName(level))),
      String(solved), best < Infinity ? clock(best) : "–", typical(times),
    ])
    .map((cells) => element("tr", {}, ...cells.map((text) => element("td", {}, text))));
  const head = ["board", "solved", "best", "typical"].map((name) => element("th", { scope: "col" }, say(`records.${name}_column`)));
  if (!rows.length) return table.replaceChildren(element("p", {}, say("records.no_times")));
  table.replaceChildren(
    element("table", {}, element("thead", {}, element("tr", {}, ...head)), element("tbody", {}, ...rows)),
    element("p", { class: "aside" }, `${say("records.best_rule")} ${say("records.typical_rule")}`));
}

function show() {
  const saves = [...loadAll().values()];
  showFigures(saves);
  showUnfinished();
  showBestTimes(saves);
  isAtRisk().then((atRisk) => document.querySelector(".at-risk")?.toggleAttribute("hidden", !atRisk));
}

/**
 * Says what an import did. It may have made the page longer, so the words are scrolled into view.
 * @param {Report} report
 */
function tell({ outcome, board = "", count = 0, drills = 0, begun = [] }) {
  const lines = outcome !== "taken" ? [say(`import.${outcome}`, { board })] : [
    count ? say("import.taken", { count }) : "", drills ? say("import.drills", { count: drills }) : "",
    ...begun.map(({ key, save, grids }) => say(`import.${grids}`, {
      board: isOwn(key) ? ratedName(save) : say("label.dated", { board: ratedName(save), date: dateName(key.slice(0, 10), { day: "numeric", month: "long" }) }),
    })),
  ];
  status.replaceChildren(...lines.filter(Boolean).map((line) => element("p", {}, line)));
  status.scrollIntoView({ block: "nearest" });
}

/** @param {File} file */
function importFile(file) {
  if (file.size > MAX_IMPORT_BYTES) {
    tell({ outcome: "foreign" });
    return;
  }
  const reader = new FileReader(); // unlike file.text(), it reads UTF-16
  reader.addEventListener("loadend", () => {
    const report = importAll(String(reader.result));
    show();
    tell(report);
  });
  reader.readAsText(file);
}

find("#export").addEventListener("click", () => {
  const href = URL.createObjectURL(new Blob([exportAll()], { type: "application/json" }));
  element("a", { href, download: `${location.hostname}-${ownToday()}.json` }).click();
});
find("#import").addEventListener("click", () => chooser.click());
chooser.addEventListener("change", () => {
  if (chooser.files?.length) importFile(chooser.files[0]);
  chooser.value = "";
});
show();
watch(show);
