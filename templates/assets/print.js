// The Print page. Its first card is the latest day that has begun.
import "./ahead.js";
import { findAll } from "./dom.js";
import { eachDay, today } from "./site.js";

eachDay(() => {
  const [latest, ...earlier] = findAll(".day-pdf:not([hidden])");
  for (const card of earlier) card.remove();
  const heading = latest?.querySelector("h2");
  if (heading && String(heading.dataset.date) < today()) heading.textContent = heading.dataset.past ?? "";
});
