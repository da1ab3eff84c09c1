/** The cells that a digit, a note or a colour would go in. */
export class Selection {
  /** @type {number[]} */
  cells = [];
  /** The cell that has the keyboard's focus, or would have. */
  cursor = 0;

  /**
   * @param {number} cell
   * @param {"only" | "add" | "toggle"} how
   */
  select(cell, how) {
    const others = how === "only" ? [] : this.cells.filter((other) => other !== cell);
    this.cells = how === "toggle" && this.cells.includes(cell) ? others : [...others, cell];
    this.cursor = cell;
  }

  /** The selected cell, if there is exactly one. */
  get single() {
    return this.cells.length === 1 ? this.cells[0] : undefined;
  }
}
