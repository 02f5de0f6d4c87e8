// Keeps the grid, the slider and a player's text in step. A stroke is just
// more notation on the end of the text, which the server then tidies.
import { ApiError, api } from "../api.js";
import { undoable } from "../undo.js";
import { RangeGrid } from "./range-grid.js";

const byId = (id) => document.getElementById(id);
const form = byId("table");
const [seat, slider] = [byId("range-seat"), byId("range-top")];
const grid = new RangeGrid(
  document.querySelector(".range-grid"),
  () => Number(byId("range-weight").value),
  (names, weight) => paint(byId(seat.value), names, weight),
);
const boxes = [...form.querySelectorAll("[data-seat] input")];
const PERCENT = new Intl.NumberFormat("en", {
  style: "percent",
  minimumFractionDigits: 1,
});

// What is known of each box's text: its `shares`, whether it `isPainted` and
// so to be tidied, whether it `isAsked` about, and the server's `range`.
const readings = new Map();

export function readingOf(box) {
  if (readings.get(box)?.text !== box.value) {
    readings.set(box, { text: box.value, shares: {} });
  }
  return readings.get(box);
}

async function read(box) {
  const reading = readingOf(box);
  if (reading.isAsked) return;
  reading.isAsked = true;
  try {
    const game = form.elements.game?.value;
    reading.range = await api("poker/range", { range: reading.text, game });
    reading.shares = reading.range.starting_hands;
  } catch (error) {
    // The form says what is wrong with a text. Other trouble may pass.
    reading.isAsked = error instanceof ApiError && error.problem.status === 400;
  }
  if (reading !== readingOf(box)) return;
  if (reading.isPainted && reading.range) tidy(box, reading);
  draw();
}

function tidy(box, reading) {
  reading.text = reading.range.range;
  if (reading.text !== box.value) write(box, reading.text);
}

function draw() {
  const { shares, range } = readingOf(byId(seat.value));
  grid.show(shares);
  byId("range-combinations").textContent = range?.combinations ?? "–";
  byId("range-percent").textContent = range
    ? PERCENT.format(range.percent / 100)
    : "–";
  if (document.activeElement !== slider) slider.value = range?.percent ?? 0;
  document.querySelector(".range-grid").dispatchEvent(new Event("rangeshown"));
}

export function paint(box, names, weight) {
  const shares = { ...readingOf(box).shares };
  for (const name of names) shares[name] = weight;
  const isPlain = weight === 1 && !box.value.includes(":");
  const stroke = isPlain ? names : names.map((n) => `${n}:${weight}`);
  const text = [box.value.trim(), ...stroke].filter(Boolean).join(", ");
  readings.set(box, { text, shares, isPainted: true });
  write(box, text);
}

export function write(box, text) {
  box.value = text;
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

function slide() {
  const box = byId(seat.value);
  if (!/^[\d.]+%$/.test(box.value)) undoable(form, "The range is replaced.");
  write(box, `${slider.value}%`);
}

const readAll = () => boxes.forEach(read);

form.addEventListener("focusin", ({ target }) => {
  if (!boxes.includes(target)) return;
  seat.value = target.id;
  draw();
});
form.addEventListener("input", readAll);
// The form's own answer shows that a lost line is back.
form.addEventListener("htmx:afterSettle", readAll);
seat.addEventListener("change", draw);
slider.addEventListener("input", slide);
if (boxes.includes(document.activeElement)) seat.value = document.activeElement.id;
readAll();
