// The timer's button, and the curtain that hides a paused grid.
import { button, element, icon, update } from "./dom.js";
import { settings } from "./settings.js";
import { clock, say } from "./words.js";
/** @import { Session } from "./session" */

export class Stopwatch {
  #time = element("span");

  /** @param {() => void} pause */
  constructor(pause) {
    this.button = button("", pause, { class: "timer" });
    this.button.append(element("span", { class: "spoken" }, say("player.pause"), " "), this.#time, icon("M8 5v14m8-14v14"));
    this.resume = button(say("player.resume"), pause, { class: "primary" });
    this.curtain = element("div", { class: "curtain", hidden: "" }, element("p", {}, say("player.paused")), this.resume);
  }

  /** @param {Session} session */
  paint({ timer, paused, solved }) {
    const time = settings.timer ? clock(timer.ms) : "";
    if (this.#time.textContent !== time) this.#time.textContent = time;
    update(this.button, "aria-pressed", paused);
    this.button.toggleAttribute("disabled", solved);
    this.curtain.toggleAttribute("hidden", !paused);
  }
}
