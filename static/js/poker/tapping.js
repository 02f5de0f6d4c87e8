// Lets a whole table be tapped in without touching a box: the picker moves
// on when one is full, and back when a card is taken back. The server gives a
// box its data-size, and data-alone if it may hold a whole hand with no board.
import { showNotice } from "../notices.js";
import { countCards } from "../typed-cards.js";
import { undoable } from "../undo.js";

const form = document.getElementById("table");
const picker = document.querySelector("card-picker");
const chooser = document.getElementById("pick-into");
const boxes = [...form.querySelectorAll("[data-cards]")];
const { board } = form.elements;
const first = boxes.find((box) => box !== board);
const current = () => document.getElementById(chooser.value);
// A range is no number of cards, and leaves room for none.
const count = (box) => countCards(box.value) ?? Infinity;

let holdsExample = form.hasAttribute("data-example");
let isChosen = false; // Whether the player has just pointed at the box.
const tapped = []; // The box of each card, for Take back.

/** With no board, the first hand shows how many cards everyone has. */
function sizeOf(box) {
  const size = Number(box.dataset.size ?? (box === current() ? Infinity : 0));
  if (box.closest("[data-seat]")?.querySelector("[data-folds]:checked")) return 0;
  if (!first.dataset.alone || board.value) return size;
  if (box === first && box === current()) return Number(box.dataset.alone);
  if (count(first) <= Number(first.dataset.size)) return size;
  return box === board ? 0 : count(first);
}

function nextWithRoom() {
  const at = boxes.indexOf(current());
  const inTurn = [...boxes.slice(at), ...boxes.slice(0, at)];
  return inTurn.find((box) => count(box) < sizeOf(box));
}

function pickInto(box) {
  chooser.value = box.id;
  picker.pickInto(box);
}

function choose(box) {
  pickInto(box);
  isChosen = true;
  tapped.length = 0;
}

function moveOn() {
  pickInto(nextWithRoom() ?? current());
}

// The first card replaces a worked example, and a full box that was chosen.
function makeRoom() {
  if (holdsExample && !isChosen) {
    for (const box of boxes) box.value = "";
  } else if (isChosen && nextWithRoom() !== current() && current().value) {
    if (!holdsExample) undoable(form, "The box is started again.");
    current().value = "";
  }
}

function place(event) {
  makeRoom();
  if (!nextWithRoom()) {
    event.preventDefault();
    showNotice("Every box is full. Take back a card, or Clear.", "warning");
    return;
  }
  moveOn();
  tapped.push(current());
}

function moveBack({ target }) {
  if (!target.closest("[data-undo]")) return;
  if (picker.querySelector("[aria-pressed=true]")) return;
  const upTo = boxes.slice(0, boxes.indexOf(current()) + 1);
  const filled = (some) => some.findLast((box) => box.value);
  pickInto(tapped.pop() ?? filled(upTo) ?? filled(boxes) ?? current());
  if (count(current()) === Infinity) undoable(form, "A range is shortened.");
}

function changed({ target, isTrusted }) {
  // The box itself may be out of sight, so the dock shows what it now holds.
  const isTap = target === current() && !isTrusted && count(target) < Infinity;
  const held = `${chooser.selectedOptions[0].text}: ${target.value}`;
  const isShown = isTap && target.value && !chooser.hidden;
  document.getElementById("tapped").textContent = isShown ? held : "";
  if (!boxes.includes(target)) return;
  holdsExample = isChosen = false;
  if (!isTrusted) moveOn();
}

picker.addEventListener("cardpicked", place);
picker.addEventListener("click", moveBack, { capture: true });
chooser.addEventListener("change", () => choose(current()));
form.addEventListener("input", changed);
form.addEventListener("change", () => holdsExample || isChosen || moveOn());
for (const name of ["focusin", "click"]) {
  form.addEventListener(name, ({ target }) => {
    if (boxes.includes(target)) choose(target);
  });
}
customElements.whenDefined("card-picker").then(() => {
  if (boxes.includes(document.activeElement)) choose(document.activeElement);
  else if (holdsExample) pickInto(current());
  else moveOn();
});
