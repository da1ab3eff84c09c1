// The panel in which hints and checks speak. It covers the line under the grid, so opening it moves
// nothing. Its buttons are at the top, so closing it leaves no digit key where a button was.
import { button, element, icon } from "./dom.js";
import { say } from "./words.js";
/** @import { Step } from "./reasoning" */

/**
 * What the panel shows at one time.
 * @typedef {object} Stage
 * @property {(Node | string)[]} words with none, the panel stays out of sight
 * @property {string} [heading]
 * @property {[label: string, press: () => void]} [next]
 * @property {boolean} [leadsOn] whether pressing Hint again presses the next button; never where that button undoes moves
 * @property {() => void} [skip] passes over the steps before the next digit
 * @property {() => void} [back] returns to the stage before
 * @property {() => void} [closed] called when the stage goes, unless the next stage has the same function
 * @property {string[]} [tints] by cell
 * @property {Step} [step] whose reasoning is drawn
 */

export class Advice {
  /** @type {Stage | undefined} */
  stage;
  #heading = element("b");
  #words = element("p", { tabindex: "0" });
  #next = button("", () => this.stage?.next?.[1](), { class: "primary" });
  #skip = button(say("player.hint.skip"), () => this.stage?.skip?.(), { class: "skip" });
  #back = button("", () => this.stage?.back?.(), { class: "back", "aria-label": say("player.hint.back") });
  #close = button("", () => this.show(undefined), { class: "close", "aria-label": say("player.close") });
  element = element("div", { class: "advice", role: "group", "aria-label": say("player.tool.hint"), hidden: "" },
    element("div", {}, this.#back, this.#heading, this.#skip, this.#next, this.#close), this.#words);
  #changed;

  /** @param {(spoken: string, lostFocus: boolean) => void} changed */
  constructor(changed) {
    this.#changed = changed;
    this.#back.append(icon("m15 5-7 7 7 7"));
    this.#close.append(icon("m6 6 12 12M18 6 6 18"));
  }

  /** @param {Stage | undefined} stage */
  show(stage) {
    const focused = [this.#back, this.#next, this.#skip, this.#close, this.#words].find((part) => part.contains(document.activeElement));
    if (this.stage?.closed !== stage?.closed) this.stage?.closed?.();
    this.stage = stage;
    this.element.hidden = !stage?.words.length;
    this.#heading.textContent = stage?.heading ?? "";
    this.#words.replaceChildren(...(stage?.words ?? []));
    this.#words.scrollTop = 0;
    this.#back.hidden = !stage?.back;
    this.#next.hidden = !stage?.next;
    this.#skip.hidden = !stage?.skip;
    this.#next.textContent = stage?.next?.[0] ?? "";
    if (stage) this.#spread();
    if (focused && stage?.next) (focused === this.#back && stage.back ? focused : this.#next).focus({ preventScroll: true });
    this.#changed(this.#words.textContent ?? "", !!focused && !stage?.next);
  }

  focus() {
    (this.#next.hidden ? this.#close : this.#next).focus({ preventScroll: true });
  }

  /** Whether the words hide the digit keys. */
  get hidesKeys() {
    return !!this.stage && this.element.dataset.over !== "strip";
  }

  /** Grows the panel until the words fit, by whole rows of keys: a key that is half covered invites a slip. */
  #spread() {
    for (const over of ["strip", "digits", "tools"]) {
      this.element.dataset.over = over;
      if (this.#words.scrollHeight <= this.#words.clientHeight + 1) return;
    }
  }
}
