// Prints cldr.tsv: each locale's list and date patterns, as Intl reads them from CLDR.
// A region or script is listed only where it differs from its language.

const dateStyles = {
  full: { weekday: "long", day: "numeric", month: "long", year: "numeric" },
  long: { day: "numeric", month: "long", year: "numeric" },
  medium: { day: "numeric", month: "short", year: "numeric" },
  short: { weekday: "short", day: "numeric", month: "short" },
  dayAndMonth: { day: "numeric", month: "long" },
  monthAndYear: { month: "long", year: "numeric" },
  shortMonth: { month: "short" },
  weekday: { weekday: "long" },
  shortWeekday: { weekday: "short" },
};

/** @param {number} length */
const upTo = (length) => Array.from({ length }, (_, i) => i);

/**
 * @param {string} locale
 * @param {object} style
 * @param {string[]} names gains the lists of month and weekday names, each once
 */
function datePattern(locale, style, names) {
  const format = new Intl.DateTimeFormat(locale, { ...style, timeZone: "UTC", calendar: "gregory", numberingSystem: "latn" });
  const pattern = format.formatToParts(Date.UTC(2023, 0, 1)).map(({ type, value }) => (type === "literal" ? value : `{${type}}`));
  /** @type {(type: string, dates: number[]) => number | undefined} */
  const namesOf = (type, dates) => {
    if (!(type in style)) return undefined;
    const list = dates.map((date) => format.formatToParts(date).find((part) => part.type === type)?.value).join("|");
    return names.includes(list) ? names.indexOf(list) : names.push(list) - 1;
  };
  return {
    pattern: pattern.join("").replace(/ ?\{era\} ?/, "").replaceAll("\u202f", "\u00a0"),
    months: namesOf("month", upTo(12).map((month) => Date.UTC(2023, month, 1))),
    weekdays: namesOf("weekday", upTo(7).map((day) => Date.UTC(2023, 0, 1 + day))),
  };
}

/**
 * @param {string} locale
 * @param {"conjunction" | "disjunction"} type
 */
function listPattern(locale, type) {
  const format = new Intl.ListFormat(locale, { type });
  const around = (/** @type {string[]} */ items) => format.format(items).split(/\d/);
  const long = around(["1", "2", "3", "4"]);
  // Spanish says "7 u 8" but "7 o 9".
  const before = upTo(10).map((digit) => [digit, around(["1", String(digit)])[1]]).filter(([, join]) => join !== around(["1", "2"])[1]);
  return { two: around(["1", "2"]), many: long, before: before.length ? Object.fromEntries(before) : undefined };
}

/** @param {string} locale */
function patterns(locale) {
  /** @type {string[]} */
  const names = [];
  const dates = Object.fromEntries(Object.entries(dateStyles).map(([name, style]) => [name, datePattern(locale, style, names)]));
  return JSON.stringify({ lists: { and: listPattern(locale, "conjunction"), or: listPattern(locale, "disjunction") }, dates, names });
}

const letters = [..."abcdefghijklmnopqrstuvwxyz"];
const pairs = letters.flatMap((first) => letters.map((second) => first + second));
const known = (/** @type {string} */ locale) => new Intl.ListFormat(locale).resolvedOptions().locale === locale;
const regionNames = new Intl.DisplayNames("en", { type: "region", fallback: "none" });
const variants = ["419", "Cyrl", "Hant", "Latn", ...pairs.map((pair) => pair.toUpperCase()).filter((region) => regionNames.of(region))];

console.log(`# Unicode CLDR ${process.versions.cldr}, under the Unicode License. Written by cldr.mjs.`);
for (const language of [...pairs, "ast", "ckb", "fil", "gsw", "haw", "yue"].filter(known)) {
  const base = patterns(language);
  console.log(`${language}\t${base}`);
  for (const locale of variants.map((variant) => `${language}-${variant}`).filter(known)) {
    if (patterns(locale) !== base) console.log(`${locale}\t${patterns(locale)}`);
  }
}
