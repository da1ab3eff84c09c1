// Runs before each page's own scripts. It gives the tests a clock to set and some shorthand.
const realDate = Date.now;
let realPerformance = performance.now.bind(performance);
let dateShift = 0;
let skipped = 0;
Date.now = () => realDate() + dateShift;
performance.now = () => realPerformance() + skipped;

const $ = (selector) => document.querySelector(selector);
const $$ = (selector) => [...document.querySelectorAll(selector)];
const inView = (name) => $$("button, a, label, summary").find((e) => e.checkVisibility() && (e.ariaLabel ?? e.textContent).trim().startsWith(name));
const isWaiting = () => $(".advice").hidden || !!$(".advice progress");
const adviceChanges = () => new Promise((resolve) =>
  new MutationObserver((_, self) => resolve(self.disconnect())).observe($(".advice"), { subtree: true, childList: true, attributes: true }));

Object.assign(window, {
  $, $$,
  /** Fails where nothing matches, since anything is true of every member of an empty list. */
  holdsForAll: (selector, test) => !!$(selector) && $$(selector).every(test),
  setDate: (ms) => (dateShift = ms - realDate()),
  skipTime: (ms) => (skipped += ms),
  stopTime: () => ((now) => (realPerformance = () => now))(realPerformance()),
  frame: () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))),

  /** Finds the control whose name starts so. If none is in view, it looks behind the player's More. */
  named(name) {
    const more = $(".keys:not([inert]) [data-tool=more][aria-expanded=false]");
    if (inView(name) || !more) return inView(name);
    more.click();
    return inView(name) ?? void more.click();
  },

  mustBeNamed(name) {
    const control = window.named(name);
    if (!control) throw new Error(`no control in view has a name that starts with "${name}"`);
    return control;
  },

  /** Skips the moment in which a tap would be taken for a slip. */
  hesitate() {
    window.skipTime(501);
    for (const animation of document.getAnimations()) if (animation.effect.getKeyframes()[0]?.pointerEvents) animation.finish();
  },

  /** What the grid shows in each cell: a digit, notes in brackets, or a dot. Givens are in the picture. */
  marks: () => $$(".cell").map((cell) => (cell.matches(".digit") ? cell.textContent : cell.textContent ? `(${cell.textContent.replace(/\s/g, "")})` : ".")),

  /** Presses Hint, and waits for the engine. */
  async openHint() {
    $("[data-tool=hint]").click();
    while (isWaiting()) await adviceChanges();
  },

  /** Presses the hint's main button until something shows, by default the finish, and returns all that was said. */
  async followHints(until = ".finish") {
    const said = [];
    document.body.style.opacity = 0; // the page is still laid out, but Chromium paints none of the hundreds of stages
    while (!$(until)) {
      if (said.length > 3000) throw new Error("the hints go round in circles");
      if ($(".advice").hidden) await window.openHint();
      const words = $(".advice p").textContent;
      said.push({ words, link: $(".advice a")?.href ?? "", tinted: !!$(".cell:is(.area, .focus, .target)") });
      if ($(".advice .primary").hidden) throw new Error(`the hints end at: ${words}`);
      $(".advice .primary").click();
      while (words.startsWith("The notes in") && isWaiting()) await adviceChanges();
    }
    document.body.style.opacity = "";
    return said;
  },
});
