// Shortcuts for entering a hand's chips and names with one thumb.
import { form } from "./tool-form.js";

/** @param {Element} seat */
function boxesOf(seat) {
  const [name, chips, cards] = seat.querySelectorAll("input");
  return { name, chips, cards };
}

/**
 * Copies what the nearest earlier player still in has put in, going round
 * the table. The text is copied as it is, since the server reads amounts.
 * @param {Element} seat
 */
function copyChips(seat) {
  const seats = [...form.querySelectorAll("[data-seat]")];
  const at = seats.indexOf(seat);
  const others = [...seats.slice(at + 1), ...seats.slice(0, at)];
  const model = others
    .filter((other) => !other.querySelector("[data-folds]:checked"))
    .map((other) => boxesOf(other).chips.value)
    .findLast(Boolean);
  const { chips } = boxesOf(seat);
  if (!model) return chips.focus();
  chips.value = model;
  chips.dispatchEvent(new Event("input", { bubbles: true }));
}

/** The picker's list calls each player by name. @param {Element} seat */
function rename(seat) {
  const { name, cards } = boxesOf(seat);
  const option = document.querySelector(`#pick-into [value=${cards.id}]`);
  if (option) option.textContent = name.value.trim() || name.placeholder;
}

for (const seat of form.querySelectorAll("[data-seat]")) {
  const { name, chips } = boxesOf(seat);
  const same = seat.querySelector("[data-same]");
  same?.addEventListener("click", () => copyChips(seat));
  name.addEventListener("input", () => rename(seat));
  for (const box of [name, chips]) {
    box.addEventListener("focus", () => box.select());
  }
}
