// The choices for a pack, between the form and the address. The fields' names are the book command's flags.
import { find, findAll } from "./dom.js";

/** @typedef {{kind: string, size: number, symbols: boolean, difficulties: Record<string, string[]>, needs: string[]}} Offer as package pack gives it */

const EVERY_OPERATOR = "+-*/";
const GROUPS = ["kind", "size", "ops", "difficulty"];
const SINGLES = ["givens", "needs", "symbols", "count", "per-page", "worksheet", "large-print", "no-labels", "answers", "paper", "title"];

export const form = /** @type {HTMLFormElement} */ (find(".maker form"));

/** @type {Offer[]} */
const offers = JSON.parse(find("#offers").textContent ?? "");

const control = (/** @type {string} */ name) => /** @type {HTMLInputElement} */ (find(`[name="${name}"]`, form));
const boxes = (/** @type {string} */ group) => /** @type {HTMLInputElement[]} */ (findAll("input", control(group)));
const ticked = (/** @type {string} */ group) => boxes(group).filter((box) => box.checked).map((box) => box.value);
const purposes = /** @type {HTMLInputElement[]} */ (findAll("[name=purpose]", form));

/** Safari cannot hide an option, so each list is filled afresh from these. */
const allOptions = new Map(["givens", "needs", "per-page"].map((name) => [name, /** @type {HTMLOptionElement[]} */ (findAll("option", control(name)))]));

/** @type {(name: string, shown: boolean) => void} */
const show = (name, shown) => void (/** @type {HTMLElement} */ (control(name).closest("label, fieldset")).hidden = !shown);
const isShown = (/** @type {string} */ name) => !control(name).closest("label[hidden], fieldset[hidden]");

/**
 * Leaves a group only the boxes that are allowed, with at least one ticked.
 * @param {string} group
 * @param {(value: string) => boolean} allows
 * @param {number} fallback the place among those of the box to tick if none is
 */
function limitBoxes(group, allows, fallback) {
  for (const box of boxes(group)) {
    box.disabled = !allows(box.value);
    box.checked &&= !box.disabled;
  }
  const spare = boxes(group).filter((box) => !box.disabled).at(fallback);
  if (spare && !ticked(group).length) spare.checked = true;
}

/**
 * Leaves a list its first option and those that are allowed. With no choice left, it is hidden.
 * @param {string} name
 * @param {(option: HTMLOptionElement) => boolean} allows
 * @param {string} [wanted]
 */
function limitOptions(name, allows, wanted = control(name).value) {
  const list = control(name);
  const options = (allOptions.get(name) ?? []).filter((option) => !option.value || allows(option));
  if (options.length !== list.children.length || options.some((option, i) => option !== list.children[i])) list.replaceChildren(...options);
  list.value = options.some((option) => option.value === wanted) ? wanted : "";
  show(name, options.length > 1);
}

const chosenOperators = () => (isShown("ops") ? ticked("ops").join("").replace(EVERY_OPERATOR, "") : "");

/**
 * Offers only what every chosen kind and size can do. Each choice limits those after it.
 * @param {URLSearchParams} [fields] values for the lists, if not those that they have
 */
export function limitChoices(fields) {
  const wanted = (/** @type {string} */ name) => (fields ? (fields.get(name) ?? "") : undefined);
  limitBoxes("kind", () => true, 0);
  const kinds = ticked("kind");
  limitBoxes("size", (size) => kinds.every((kind) => offers.some((offer) => offer.kind === kind && offer.size === Number(size))), -1);
  const sizes = ticked("size");
  const chosen = offers.filter((offer) => kinds.includes(offer.kind) && sizes.includes(String(offer.size)));

  show("ops", chosen.some((offer) => offer.difficulties["+"]));
  const operators = chosenOperators();
  limitOptions("givens", (option) => String(sizes) === option.dataset.size, wanted("givens"));
  const easier = Boolean(control("givens").value);
  limitOptions("needs", (option) => !easier && !operators && chosen.every((offer) => offer.needs.includes(option.value)), wanted("needs"));
  show("difficulty", !easier && !control("needs").value);
  limitBoxes("difficulty", (level) => chosen.every(({ difficulties }) => (difficulties[operators] ?? difficulties[""]).includes(level)), 0);
  show("symbols", chosen.every((offer) => offer.symbols));
}

/**
 * Only the press knows how many puzzles fit on a page, once it has made them.
 * @param {number[]} fitting
 */
export const limitPerPage = (fitting) => limitOptions("per-page", (option) => fitting.includes(Number(option.value)));

/** Returns the choices, without those that are hidden or empty. */
export function readForm() {
  const fields = new URLSearchParams();
  for (const name of [...GROUPS, ...SINGLES].filter(isShown)) {
    const { type, checked, value } = control(name);
    const text = name === "ops" ? chosenOperators() : GROUPS.includes(name) ? String(ticked(name)) : type === "checkbox" ? String(checked || "") : value.trim();
    if (text) fields.set(name, text);
  }
  fields.set("count", String(Math.max(1, Math.min(Number(control("count").max), Math.round(Number(fields.get("count"))) || 1))));
  return fields;
}

/**
 * Sets every choice. Whatever the form does not offer gives way to something that it does.
 * @param {URLSearchParams} fields
 */
export function fillForm(fields) {
  form.reset();
  for (const group of GROUPS) {
    const text = fields.get(group) ?? "";
    const values = group === "ops" ? [...(text.replaceAll(" ", "+").replace(/[^-+*/]/g, "") || EVERY_OPERATOR)] : text.split(",");
    for (const box of boxes(group)) box.checked = values.includes(box.value);
  }
  limitOptions("per-page", () => true);
  for (const name of SINGLES) {
    const [input, value] = [control(name), fields.get(name)];
    if (input.type === "checkbox") input.checked = value === "true";
    else if (value && (!(input instanceof HTMLSelectElement) || [...input.options].some((option) => option.value === value))) input.value = value;
  }
  control("title").value = control("title").value.slice(0, control("title").maxLength);
  control("count").value ||= "12";
  limitChoices(fields);
  tidyCount();
}

/** Shows the count that is really used, once it is no longer being typed. */
export const tidyCount = () => void (control("count").value = readForm().get("count") ?? "");

/** @param {URLSearchParams} fields */
const essentials = (fields) => String([...fields].filter(([name]) => !["count", "title", "paper", "per-page"].includes(name)).sort());

/** Ticks the purpose that the choices amount to, and returns whether there is one. */
export function markPurpose() {
  for (const purpose of purposes) purpose.checked = essentials(new URLSearchParams(purpose.value)) === essentials(readForm());
  return purposes.some((purpose) => purpose.checked);
}

/**
 * Takes up a purpose's choices, but keeps the title and the paper.
 * @param {string} [address] the purpose's; by default the first one's
 */
export function choosePurpose(address = purposes[0].value) {
  const fields = new URLSearchParams(address);
  for (const name of ["title", "paper"]) fields.set(name, control(name).value);
  fillForm(fields);
}

/**
 * Puts back a group's last tick, which would leave nothing to make.
 * @param {HTMLInputElement} box
 */
export function keepLastTick(box) {
  const group = box.closest(".chips");
  if (group && !group.querySelector(":checked")) box.checked = true;
}
