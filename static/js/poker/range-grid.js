// The grid of starting hands: painted by click, drag or keyboard.
const STEP_PIXELS = 4;
const SLOP_PIXELS = 10;

export class RangeGrid {
  #cells;
  #brush;
  #painted;
  #stroke = null;
  #last = null; // Where the stroke has got to.

  /** `brush()` is the weight; `painted(names, weight)` ends a stroke. */
  constructor(element, brush, painted) {
    this.#cells = [...element.children];
    this.#brush = brush;
    this.#painted = painted;
    this.#cells[0].tabIndex = 0;
    element.addEventListener("pointerdown", (event) => this.#pressed(event));
    element.addEventListener("pointermove", (event) => this.#dragged(event));
    element.addEventListener("click", (event) => this.#clicked(event));
    element.addEventListener("keydown", (event) => this.#moved(event));
    document.addEventListener("pointerup", () => this.#finish());
    document.addEventListener("pointercancel", () => (this.#stroke = null));
  }

  /** `shares` maps a starting hand's name to how much of it is held. */
  show(shares) {
    for (const cell of this.#cells) {
      if (this.#stroke?.cells.has(cell)) continue;
      fill(cell, shares[cell.dataset.hand] ?? 0);
    }
  }

  // A finger may be starting to scroll, so it paints nothing yet.
  #pressed({ target, button, pointerType, clientX: x, clientY: y }) {
    if (button !== 0 || !this.#cells.includes(target)) return;
    this.#start(target);
    this.#last = { x, y };
    if (pointerType !== "touch") this.#paint(target);
  }

  // A quick drag reports few points, so the line between them is painted.
  #dragged({ clientX: x, clientY: y }) {
    if (!this.#stroke) return;
    const [across, down] = [x - this.#last.x, y - this.#last.y];
    const isSideways = Math.abs(across) > Math.max(SLOP_PIXELS, Math.abs(down));
    if (!this.#stroke.cells.size && !isSideways) return;
    const steps = Math.ceil(Math.hypot(across, down) / STEP_PIXELS);
    for (let step = 0; step < steps; step++) {
      const back = step / steps;
      const cell = document.elementFromPoint(x - across * back, y - down * back);
      if (this.#cells.includes(cell)) this.#paint(cell);
    }
    this.#last = { x, y };
  }

  // A click with no pointer behind it comes from a key or a screen reader.
  #clicked({ target, detail }) {
    if (detail !== 0 || !this.#cells.includes(target)) return;
    this.#start(target);
    this.#finish();
  }

  #moved(event) {
    const side = Math.sqrt(this.#cells.length);
    const moves = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -side, ArrowDown: side };
    const place = this.#cells.indexOf(event.target) + moves[event.key];
    if (!this.#cells[place]) return;
    event.preventDefault();
    for (const cell of this.#cells) cell.tabIndex = -1;
    this.#cells[place].tabIndex = 0;
    this.#cells[place].focus();
  }

  // A stroke that starts on a cell already painted erases.
  #start(cell) {
    const share = Number(cell.style.getPropertyValue("--share"));
    const weight = share === this.#brush() ? 0 : this.#brush();
    this.#stroke = { weight, first: cell, cells: new Set() };
  }

  #paint(cell) {
    this.#stroke.cells.add(cell);
    fill(cell, this.#stroke.weight);
  }

  #finish() {
    if (!this.#stroke) return;
    this.#paint(this.#stroke.first);
    const { cells, weight } = this.#stroke;
    this.#stroke = null;
    this.#painted([...cells].map((cell) => cell.dataset.hand), weight);
  }
}

function fill(cell, share) {
  const partial = share > 0 && share < 1;
  cell.style.setProperty("--share", share);
  cell.setAttribute("aria-pressed", partial ? "mixed" : share === 1);
}
