// What lies behind More: the tools that are not needed all the time, the settings and the rules.
import { element, update } from "./dom.js";
import { closeButton, tool } from "./keypad.js";
import { SettingsForm } from "./settings-form.js";
import { settings } from "./settings.js";
import { justAppeared } from "./taps.js";
import { say } from "./words.js";
/** @import { Commands, Mode } from "./commands" */
/** @import { Game } from "./game" */
/** @import { Puzzle } from "./puzzle" */

/** @typedef {"" | "more" | "settings" | "rules"} Page none while the menu is closed */

export class Menu {
  /** @type {Page} */
  page = "";
  element = element("div", { class: "menu", role: "group", hidden: "" });
  #pages;
  #settings;
  #switches;
  #goBack;
  #changed;

  /**
   * @param {Puzzle} puzzle
   * @param {string} rules empty where the page does not give them
   * @param {Commands} commands
   * @param {(lostFocus: boolean) => void} changed
   */
  constructor(puzzle, rules, commands, changed) {
    this.#changed = changed;
    this.#settings = new SettingsForm(commands.toggle);
    /** @type {typeof tool} */
    const tile = (name, press) => tool(name, () => {
      this.show("");
      press();
    });
    /** @type {(page: Page, body: HTMLElement) => HTMLElement[]} */
    const titled = (page, body) => [element("header", {}, element("b", {}, say(`player.tool.${page}`)), closeButton(commands.more)), body];
    this.#switches = { colours: tile("colours", commands.colours), digitFirst: tile("digit-first", commands.digitFirst) };
    this.#goBack = tile("go-back", commands.goBack);
    this.#pages = {
      "": [],
      more: [element("div", { class: "tiles" },
        puzzle.hasAnswer ? tile("check", commands.check) : "", tile("fill-notes", commands.fillNotes), tile("lone-notes", commands.loneNotes), tile("finish", commands.finish),
        this.#switches.colours, tile("light", commands.light), tile("checkpoint", commands.checkpoint), this.#goBack,
        tile("restart", commands.restart), this.#switches.digitFirst,
        rules && tool("rules", () => this.show("rules")), tool("settings", () => this.show("settings")))],
      settings: titled("settings", this.#settings.element),
      rules: titled("rules", element("p", { tabindex: "0" }, rules)),
    };
  }

  /** @param {Page} page */
  show(page) {
    if (page === this.page) return;
    const hadFocus = this.element.contains(document.activeElement);
    this.page = page;
    this.element.hidden = !page;
    this.element.replaceChildren(...this.#pages[page]);
    if (page) update(this.element, "aria-label", say(`player.tool.${page}`));
    justAppeared(this.element);
    /** @type {HTMLElement | null} */ (this.element.querySelector(".tiles button, input, p"))?.focus({ preventScroll: true });
    this.#changed(hadFocus && !page);
  }

  /**
   * @param {Game} game
   * @param {Mode} mode
   */
  paint(game, { colouring }) {
    if (!this.page) return;
    update(this.#switches.colours, "aria-pressed", colouring);
    update(this.#switches.digitFirst, "aria-pressed", settings.digitFirst);
    update(this.#goBack, "aria-disabled", !game.checkpoint);
    this.#settings.paint();
  }
}
