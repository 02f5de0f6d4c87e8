// A question before a tap that cannot be taken back, or Undo after one that
// only changes a form: data-confirm, data-undoable and data-undoable-page.
import { entriesIn, entryOf, setEntry } from "./fields.js";
import { showNotice } from "./notices.js";

/** @typedef {import("./fields.js").Field} Field */
/** @typedef {import("./fields.js").Entry} Entry */

const OFFER_MILLISECONDS = 20_000;

/** @type {HTMLElement | undefined} */
let offer;

/**
 * Call this just before overwriting fields. If any text was lost by the end
 * of the event, the player sees `message` and an Undo button.
 * @param {ParentNode} form @param {string} message
 */
export function undoable(form, message) {
  const before = [...entriesIn(form)];
  setTimeout(() => {
    const changed = before.filter(([field, was]) => entryOf(field) !== was);
    if (!changed.some(([, was]) => was !== "")) return;
    offerUndo(message, () => restore(changed));
  });
}

/** @param {string} message @param {() => void} run */
function offerUndo(message, run) {
  offer?.remove();
  const notice = showNotice(message, "warning", { label: "Undo", run });
  setTimeout(() => notice.remove(), OFFER_MILLISECONDS);
  offer = notice;
}

/** @param {[Field, Entry][]} entries */
function restore(entries) {
  for (const [field, entry] of entries) {
    setEntry(field, entry);
    field.dispatchEvent(new Event("input", { bubbles: true }));
    field.dispatchEvent(new Event("change", { bubbles: true }));
  }
}

/** @param {MouseEvent} event */
function onClick(event) {
  const target = /** @type {Element} */ (event.target);
  const button = target.closest("[data-confirm], [data-undoable]");
  if (!(button instanceof HTMLElement) || button.closest("[aria-busy]"))
    return;
  const { confirm: question, undoable: message } = button.dataset;
  if (question && !confirm(question)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (message) undoable(button.closest("form") ?? document, message);
}

/**
 * Where a form's state is its address, Undo is Back from the next page.
 * @param {SubmitEvent} event
 */
function onSubmit({ target, submitter, defaultPrevented }) {
  const form = /** @type {HTMLFormElement} */ (target);
  const message = submitter?.dataset.undoablePage;
  if (!message || defaultPrevented || form.matches("[data-example]")) return;
  const hasText = [...entriesIn(form)].some(([f, entry]) => f.name && entry);
  if (hasText) sessionStorage.undo = message;
}

function offerWayBack() {
  if (!sessionStorage.undo) return;
  offerUndo(sessionStorage.undo, () => history.back());
  sessionStorage.removeItem("undo");
  const notice = offer;
  addEventListener("input", () => notice?.remove(), { once: true });
}

addEventListener("click", onClick, true);
try {
  offerWayBack();
  addEventListener("submit", onSubmit);
} catch {
  // A browser that refuses storage still has its own Back button.
}
