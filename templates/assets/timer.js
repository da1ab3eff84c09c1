/** Counts playing time by the monotonic clock, which a change of the device's time cannot move. */
export class Timer {
  #banked = 0;
  /** @type {number | undefined} */
  #since;

  get running() {
    return this.#since !== undefined;
  }

  get ms() {
    return this.#banked + (this.#since === undefined ? 0 : Math.floor(performance.now() - this.#since));
  }

  /** @param {boolean} running */
  run(running) {
    if (running === this.running) return;
    this.#banked = this.ms;
    this.#since = running ? performance.now() : undefined;
  }

  /**
   * Moves forward to a saved time, if that is later.
   * @param {number} ms
   */
  reach(ms) {
    this.#banked += Math.max(0, ms - this.ms);
  }
}
