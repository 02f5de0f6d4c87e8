// Picks single suits. While that is switched on, a cell of the grid opens a
// button for each of its combinations instead of being painted.
import { paint, readingOf } from "./range-editor.js";
import { byId, cells, currentBox, grid } from "./range-page.js";

/** @type {Record<string, string>} */
const SUITS = { s: "spades", h: "hearts", d: "diamonds", c: "clubs" };
/** @type {Record<string, string>} */
const SYMBOLS = { s: "♠", h: "♥", d: "♦", c: "♣" };

const [toggle, row] = [byId("pick-suits"), byId("range-suits")];
let hand = "";

/** @param {string} name Such as "AKs". */
function combinationsOf([high, low, suffix]) {
  const suits = Object.keys(SUITS);
  return suits.flatMap((one) =>
    suits
      .filter((other) => (one === other) === (suffix === "s"))
      .filter((other) => suffix || other < one)
      .map((other) => `${high}${one}${low}${other}`),
  );
}

/** @param {string} name Such as "AhKh". */
function buttonFor(name) {
  const button = document.createElement("button");
  const cards = [name.slice(0, 2), name.slice(2)];
  const spoken = cards.map(([rank, suit]) => `${rank} of ${SUITS[suit]}`);
  Object.assign(button, { value: name, ariaLabel: spoken.join(", ") });
  for (const [rank, suit] of cards) {
    const card = button.appendChild(document.createElement("span"));
    card.className = `of-${SUITS[suit]}`;
    card.textContent = rank + SYMBOLS[suit];
  }
  return button;
}

/** @param {HTMLElement} cell */
function open(cell) {
  hand = cell.dataset.hand ?? "";
  for (const each of cells) each.classList.toggle("opened", each === cell);
  row.replaceChildren(...combinationsOf(hand).map(buttonFor));
  draw();
}

function draw() {
  const { range } = readingOf(currentBox());
  if (!range) return; // The buttons keep what was tapped until it is read.
  const isUneven = combinationsOf(hand).some((name) => name in range.uneven);
  for (const button of row.querySelectorAll("button")) {
    const { uneven, starting_hands: shares } = range;
    fill(button, (isUneven ? uneven[button.value] : shares[hand]) ?? 0);
  }
}

/** @param {HTMLElement} button @param {number} weight */
function fill(button, weight) {
  button.style.setProperty("--share", String(weight));
  button.ariaPressed = weight % 1 ? "mixed" : String(weight === 1);
}

/** @param {Event} event */
function onGrid(event) {
  const cell = cells.find((each) => each === event.target);
  if (row.hidden || !cell) return;
  event.stopPropagation();
  if (event.type === "click") open(cell);
}

toggle.addEventListener("click", () => {
  row.hidden = !row.hidden;
  toggle.ariaPressed = String(!row.hidden);
  grid.toggleAttribute("data-suits", !row.hidden);
  if (!hand) open(cells[1]);
});
row.addEventListener("click", ({ target }) => {
  const button = /** @type {Element} */ (target).closest("button");
  if (!button) return;
  const brush = Number(byId("range-weight").value);
  const held = Number(button.style.getPropertyValue("--share"));
  const weight = held === brush ? 0 : brush;
  fill(button, weight);
  paint(currentBox(), [button.value], weight);
});
grid.addEventListener("pointerdown", onGrid, { capture: true });
grid.addEventListener("click", onGrid, { capture: true });
grid.addEventListener("rangeshown", draw);
