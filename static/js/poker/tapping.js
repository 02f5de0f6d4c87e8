// Lets a whole table be tapped in without touching a box: the picker moves
// on when one is full, and back when a card is taken back.
const BOARD = 5;
const HOLE = 2;

const form = document.querySelector("form[data-live]");
const picker = form.querySelector("card-picker");
const boxes = [...form.querySelectorAll("[data-cards]")];
const [board, first] = boxes;
const current = () => form.querySelector(".picking") ?? board;
const count = (box) => box.value.match(/\S+/g)?.length ?? 0;

/** With no board, the first hand shows how many cards everyone has. */
function isFull(box) {
  if (box === board) return count(box) >= BOARD;
  if (board.value) return count(box) >= HOLE;
  return box !== first && count(first) >= HOLE && count(box) >= count(first);
}

// Real focus would bring up a phone's keyboard.
function pickInto(box) {
  box.dispatchEvent(new FocusEvent("focusin", { bubbles: true }));
}

function moveOn() {
  if (!isFull(current())) return;
  const needsBoard = count(first) <= HOLE;
  const next = boxes.find((box) => !box.value && (needsBoard || box !== board));
  if (next) pickInto(next);
  else form.addEventListener("answered", showRuling, { once: true });
}

function showRuling() {
  document.querySelector(".ruling .verdict")?.scrollIntoView({
    block: "nearest",
  });
}

function moveBack({ target }) {
  if (!target.closest("[data-undo]") || current().value) return;
  if (picker.querySelector("[aria-pressed=true]")) return;
  const before = boxes.slice(0, boxes.indexOf(current()));
  const last = (before.length ? before : boxes).findLast((box) => box.value);
  if (last) pickInto(last);
}

// A card tapped into a full box starts it again.
form.addEventListener("cardpicked", () => {
  if (isFull(current())) current().value = "";
});
form.addEventListener("input", ({ isTrusted }) => isTrusted || moveOn());
picker.addEventListener("click", moveBack, { capture: true });
addEventListener("load", () => {
  if (boxes.includes(document.activeElement)) pickInto(document.activeElement);
  else if (!board.value && !first.value) pickInto(board);
});
