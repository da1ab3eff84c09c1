// A build replaces this file with lines from the catalogue of the site's language.

/** @type {import("./words").Excerpt} */
export default { locale: "en", lines: {} };
