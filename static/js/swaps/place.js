// The player's place on the page: scroll, focus, caret and unsent entries.
import { drawnEntryOf, entriesIn, setEntry } from "../fields.js";

/** @typedef {import("../fields.js").Field} Field */
/** @typedef {Map<Field, import("../fields.js").Entry>} Entries */

/**
 * Notes the place before a swap, and returns the function that restores it.
 * @param {Entries} sent What the request carried, which the server redraws.
 */
export function keepPlace(sent) {
  const restoreScroll = keepScroll();
  const unsent = [...entriesIn(document)].filter(
    ([field, entry]) => entry !== (sent.get(field) ?? drawnEntryOf(field)),
  );
  const restoreCaret = keepCaret();
  const opened = [...document.querySelectorAll("details[id][open]")];
  return () => {
    for (const [field, entry] of unsent) carryOver(field, entry);
    for (const details of opened) twinOf(details)?.setAttribute("open", "");
    restoreCaret();
    restoreScroll();
  };
}

/** A field in use holds still, even if what is above it changes height. */
function keepScroll() {
  const [left, top] = [scrollX, scrollY];
  const old = document.querySelector(":is(input, select, textarea):focus");
  const before = old?.getBoundingClientRect().top ?? -1;
  return () => {
    scrollTo({ left, top, behavior: "instant" });
    const field = old?.isConnected ? old : old && twinOf(old);
    if (!field?.getClientRects().length) return;
    if (before < 0 || before > innerHeight) return;
    const shift = field.getBoundingClientRect().top - before;
    scrollBy({ top: shift, behavior: "instant" });
  };
}

/**
 * The element with the same id that a swap put in the place of `old`.
 * @template {Element} T @param {T} old
 */
function twinOf(old) {
  if (old.isConnected || !old.id) return null;
  return /** @type {T | null} */ (
    /** @type {unknown} */ (document.getElementById(old.id))
  );
}

/** @param {Field} old @param {import("../fields.js").Entry} entry */
function carryOver(old, entry) {
  const field = twinOf(old);
  if (!field) return;
  setEntry(field, entry);
  // The browser fires no change for what a script wrote.
  const change = () =>
    field.dispatchEvent(new Event("change", { bubbles: true }));
  if (field !== document.activeElement || !field.matches(":read-write")) {
    setTimeout(change);
    return;
  }
  field.addEventListener("blur", change, { once: true });
  field.addEventListener("change", () =>
    field.removeEventListener("blur", change),
  );
}

/** Focus follows an id, which htmx sees to. This puts the caret back. */
function keepCaret() {
  const old = /** @type {HTMLInputElement} */ (document.activeElement);
  const [start, end] = [old?.selectionStart, old?.selectionEnd];
  return () => {
    if (typeof start === "number") twinOf(old)?.setSelectionRange(start, end);
  };
}
