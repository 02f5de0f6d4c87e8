// Keeps the grid, the slider and a player's text in step. The server reads
// and writes every range: a stroke is just more notation on the end of it.
import { ApiError, api } from "../api.js";
import { RangeGrid } from "./range-grid.js";

const byId = (id) => document.getElementById(id);
const form = document.querySelector("form[data-live]");
const [seat, slider] = [byId("range-seat"), byId("range-top")];
const grid = new RangeGrid(
  document.querySelector(".range-grid"),
  () => Number(byId("range-weight").value),
  (names, weight) => paint(byId(seat.value), names, weight),
);
const isSeat = (box) => box.matches("[data-seat] input");

let queue = Promise.resolve();
let waiting = 0;
let firstCard = null;

/** One request at a time, in order, so that no stroke is lost. */
function enqueue(task) {
  waiting += 1;
  queue = queue.then(task).catch(console.error).finally(() => (waiting -= 1));
}

/** Null for text that is no range; the form says why. */
async function read(range) {
  try {
    return await api("poker/range", { range });
  } catch (error) {
    if (error instanceof ApiError) return null;
    throw error;
  }
}

function refresh() {
  enqueue(async () => {
    if (waiting > 1) return; // A later task will draw.
    const range = await read(byId(seat.value).value);
    if (waiting === 1) draw(range);
  });
}

function draw(range) {
  grid.show(range?.starting_hands ?? {});
  byId("range-size").textContent = range ? sizeOf(range) : "";
  if (document.activeElement !== slider) slider.value = range?.percent ?? 0;
}

function sizeOf({ percent, combinations }) {
  const noun = combinations === 1 ? "combination" : "combinations";
  return `${percent.toFixed(1)}%, ${combinations} ${noun}`;
}

function paint(box, names, weight) {
  const stroke = names.map((name) => `${name}:${weight}`);
  enqueue(async () => {
    const before = await read(box.value);
    const after = before && (await read([before.range, ...stroke].join(", ")));
    if (after) write(box, after.range);
    else refresh();
  });
}

function write(box, text) {
  box.value = text;
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

function follow({ target }) {
  if (!isSeat(target)) return;
  seat.value = target.id;
  refresh();
}

// A hand from the picker replaces the range; its second card joins the first.
function startHand({ detail }) {
  const box = form.querySelector(".picking") ?? form.querySelector("input");
  if (!isSeat(box)) return;
  if (box.value !== firstCard) box.value = "";
  firstCard = detail.code;
}

form.addEventListener("focusin", follow);
form.addEventListener("input", follow);
form.addEventListener("cardpicked", startHand);
seat.addEventListener("change", refresh);
slider.addEventListener("input", () =>
  write(byId(seat.value), `${slider.value}%`),
);
follow({ target: document.activeElement });
refresh();
