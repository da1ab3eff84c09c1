// The colours that cells can take. board.css gives each a pattern too, for those who cannot tell them apart.
import { button, element } from "./dom.js";
import { say } from "./words.js";

/** A cell's colour is its place in this list, counted from 1. */
export const COLOURS = ["red", "orange", "green", "blue", "purple", "grey"];

/** @param {number} colour */
export const colourName = (colour) => say(`player.colour.${COLOURS[colour - 1]}`);

/**
 * @param {(colour: number) => void} press
 * @param {() => void} close
 */
export function palette(press, close) {
  const swatches = COLOURS.map((_, i) => button(String(i + 1), () => press(i + 1), { class: `colour-${i + 1}`, "aria-label": `${colourName(i + 1)} ${i + 1}` }));
  const done = button(say("player.colour.done"), close, { class: "done" });
  return { swatches, element: element("div", { class: "palette", role: "group", "aria-label": say("player.tool.colours"), hidden: "" }, ...swatches, done) };
}
