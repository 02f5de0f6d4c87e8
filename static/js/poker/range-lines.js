// Lights a line's hands on the grid: while it is pointed at or has the
// keyboard's focus, and from one tap until the next.
import { byId, cells, form, grid } from "./range-page.js";

const panel = byId("lines");

/** @type {Element | null} */
let pointed = null;
/** @type {Element | null} */
let pinned = null;

/** @param {Event} event */
const lineOf = ({ target }) =>
  /** @type {Element} */ (target).closest(".line");

function light() {
  const figures = (pointed ?? pinned)?.querySelector("[data-hands]");
  const hands = JSON.parse(figures?.getAttribute("data-hands") ?? "{}");
  grid.toggleAttribute("data-lit", Boolean(figures));
  for (const cell of cells) {
    const share = hands[cell.dataset.hand ?? ""] ?? 0;
    cell.classList.toggle("lit", share > 0);
    cell.style.setProperty("--lit", share);
  }
}

/** @param {Element | null} line */
function point(line) {
  pointed = line;
  light();
}

/** @param {Element | null} line */
function pin(line) {
  pinned?.querySelector("button")?.setAttribute("aria-pressed", "false");
  pinned = line === pinned ? null : line;
  pinned?.querySelector("button")?.setAttribute("aria-pressed", "true");
  point(null);
}

panel.addEventListener("pointerover", (event) => {
  if (event.pointerType !== "touch") point(lineOf(event));
});
panel.addEventListener("pointerleave", () => point(null));
panel.addEventListener("focusin", (event) => {
  if (panel.querySelector(":focus-visible")) point(lineOf(event));
});
panel.addEventListener("focusout", () => point(null));
panel.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  if (target.closest(".line button")) pin(lineOf(event));
});
// The ticks belong to the form, but stand outside it.
panel.addEventListener("input", () => {
  form.dispatchEvent(new Event("input", { bubbles: true }));
});
// A stroke would not show on a dimmed grid.
grid.addEventListener("pointerdown", () => pin(null));
form.addEventListener("htmx:afterSettle", light);
