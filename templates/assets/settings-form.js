// The player's settings, and the list of keys.
import { element } from "./dom.js";
import { settings } from "./settings.js";
import { say } from "./words.js";
/** @import { Setting } from "./settings" */

/** @type {Setting[]} */
const CHOICES = ["peers", "sameDigit", "conflicts", "sets", "tidy", "timer", "awake"];
const KEYS = ["digit", "move", "erase", "notes", "history", "help", "more", "dismiss"];

export class SettingsForm {
  /** @param {(name: Setting) => void} toggle */
  constructor(toggle) {
    this.boxes = CHOICES.map((name) => {
      const box = element("input", { type: "checkbox" });
      box.addEventListener("change", () => toggle(name));
      return box;
    });
    this.element = element("div", { class: "settings" },
      ...CHOICES.map((name, i) => element("label", {}, this.boxes[i], say(`player.setting.${name.toLowerCase()}`))),
      element("dl", {}, ...KEYS.flatMap((key) => [element("dt", {}, say(`player.key.${key}`)), element("dd", {}, say(`player.key-does.${key}`))])));
  }

  paint() {
    CHOICES.forEach((name, i) => (this.boxes[i].checked = settings[name]));
  }
}
