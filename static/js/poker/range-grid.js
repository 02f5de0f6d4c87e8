// The 13 × 13 grid: painted by click, drag or keyboard.
const SIDE = 13;
const MOVES = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -SIDE, ArrowDown: SIDE };

export class RangeGrid {
  #cells;
  #brush;
  #painted;
  #stroke = null;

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
    document.addEventListener("pointercancel", () => this.#finish());
  }

  /** `shares` maps a starting hand's name to how much of it is held. */
  show(shares) {
    for (const cell of this.#cells) {
      if (this.#stroke?.cells.has(cell)) continue;
      fill(cell, shares[cell.textContent] ?? 0);
    }
  }

  #pressed({ target, button }) {
    if (button === 0 && this.#cells.includes(target)) this.#start(target);
  }

  #dragged({ clientX, clientY }) {
    if (!this.#stroke) return;
    const cell = document.elementFromPoint(clientX, clientY);
    if (this.#cells.includes(cell)) this.#paint(cell);
  }

  // A click with no pointer behind it comes from a key or a screen reader.
  #clicked({ target, detail }) {
    if (detail !== 0 || !this.#cells.includes(target)) return;
    this.#start(target);
    this.#finish();
  }

  #moved(event) {
    const place = this.#cells.indexOf(event.target) + MOVES[event.key];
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
    this.#stroke = { weight, cells: new Set() };
    this.#paint(cell);
  }

  #paint(cell) {
    this.#stroke.cells.add(cell);
    fill(cell, this.#stroke.weight);
  }

  #finish() {
    if (!this.#stroke) return;
    const { cells, weight } = this.#stroke;
    this.#stroke = null;
    this.#painted([...cells].map((cell) => cell.textContent), weight);
  }
}

function fill(cell, share) {
  const partial = share > 0 && share < 1;
  cell.style.setProperty("--share", share);
  cell.setAttribute("aria-pressed", partial ? "mixed" : share === 1);
}
