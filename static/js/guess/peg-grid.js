// Saves pegs as they are typed. Only the changed ones are sent, through the
// outbox, so a lost line or a second device loses none.
import {
  listen,
  ready,
  sendAnswer,
  showRefusal,
  waitingFor,
} from "../outbox/outbox.js";

/** @typedef {Record<string, Record<string, Record<string, string>>>} Changes */

const PAUSE_MILLISECONDS = 700;

/** @param {HTMLFormElement} form */
function saveAsTyped(form) {
  const { url = "", of = "" } = form.dataset;
  const status = /** @type {Element} */ (form.querySelector("#pegs-status"));
  /** @type {Set<HTMLInputElement>} */
  const unsent = new Set();
  let timer = 0;

  /** @param {Event} event */
  function note({ target }) {
    unsent.add(/** @type {HTMLInputElement} */ (target));
    status.textContent = "Saving…";
    clearTimeout(timer);
    timer = setTimeout(send, PAUSE_MILLISECONDS);
  }

  function send() {
    if (unsent.size > 0) sendAnswer(url, { [of]: pegsIn(unsent) });
    unsent.clear();
  }

  function showIfSaved() {
    if (unsent.size + waitingFor(url).length > 0) return;
    status.textContent = "Your pegs are saved.";
  }

  /** @param {Changes} body */
  function fieldsOf(body) {
    return Object.entries(body[of] ?? {}).flatMap(([subject, parts]) =>
      Object.entries(parts).flatMap(([part, text]) => {
        const field = form.elements.namedItem(`${subject}.${part}`);
        return field instanceof HTMLInputElement ? [{ field, text }] : [];
      }),
    );
  }

  listen(url, {
    onAccepted(_, body) {
      // A field that was typed in keeps its text, and any other takes this.
      for (const { field, text } of fieldsOf(body)) field.defaultValue = text;
      showIfSaved();
    },
    onRefused(reply) {
      status.textContent = "A peg was not saved.";
      showRefusal(reply);
    },
  });
  // The page was drawn without what an earlier one left waiting.
  ready.then(() => {
    for (const { field, text } of waitingFor(url).flatMap(fieldsOf)) {
      field.defaultValue = text;
    }
  });

  form.addEventListener("input", note);
  form.addEventListener("change", (event) => {
    const field = /** @type {HTMLInputElement} */ (event.target);
    if (!event.isTrusted) unsent.add(field); // A reload put it back.
    send();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    send();
    showIfSaved();
  });
  form.addEventListener("keydown", nextOnEnter);
  addEventListener("beforeunload", send);
  document.addEventListener("visibilitychange", send);
}

/** @param {Iterable<HTMLInputElement>} fields */
function pegsIn(fields) {
  /** @type {Changes[string]} */
  const pegs = {};
  for (const { name, value } of fields) {
    const [subject, part] = name.split(".");
    pegs[subject] = { ...pegs[subject], [part]: value };
  }
  return pegs;
}

/** @param {KeyboardEvent} event */
function nextOnEnter(event) {
  const fields = [...document.querySelectorAll("#pegs li input")];
  const at = fields.indexOf(/** @type {Element} */ (event.target));
  const next = /** @type {HTMLElement | undefined} */ (fields[at + 1]);
  if (event.key !== "Enter" || event.isComposing || at < 0 || !next) return;
  event.preventDefault();
  next.focus();
}

const grid = document.forms.namedItem("pegs");
if (grid) saveAsTyped(grid);
