// Sends a form marked data-answer="#part" through the outbox, and swaps that
// part from the page that answers. Without scripts it is a plain form.
import { entriesIn } from "../fields.js";
import { setBusy } from "../submits.js";
import { swapPart } from "../swaps/swaps.js";
import {
  listen,
  ready,
  sendAnswer,
  showRefusal,
  waitingFor,
} from "./outbox.js";

/** @returns {HTMLFormElement[]} */
const answerForms = () => [...document.forms].filter((f) => f.dataset.answer);
/** @param {Element} form */
const urlOf = (form) => form.getAttribute("action") ?? location.pathname;

/** @param {SubmitEvent} event */
function onSubmit(event) {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (!form.dataset.answer || event.defaultPrevented) return;
  event.preventDefault();
  sendAnswer(urlOf(form), encode(form, event.submitter));
  awaitReply(form);
}

/**
 * The form's fields, less its token: the page that sends them adds its own.
 * @param {HTMLFormElement} form @param {HTMLElement | null} button
 */
function encode(form, button) {
  const fields = new FormData(form, button);
  fields.delete("csrfmiddlewaretoken");
  return String(new URLSearchParams(/** @type {any} */ (fields)));
}

/** @param {HTMLFormElement} form */
function awaitReply(form) {
  const [url, part, sent] = [
    urlOf(form),
    form.dataset.answer,
    entriesIn(form),
  ];
  setBusy(form, true);
  listen(url, {
    onAccepted({ data, url: address }) {
      clearBusy(url);
      swapPart(part ?? "", data, { sent, address });
    },
    onRefused(reply) {
      clearBusy(url);
      showRefusal(reply);
    },
  });
}

/** @param {string} url */
function clearBusy(url) {
  for (const form of answerForms()) {
    if (urlOf(form) === url) setBusy(form, false);
  }
}

/** A form that is drawn again while its answer waits is still answered. */
function markAnswered() {
  for (const form of answerForms()) {
    const isNew = !form.matches("[aria-busy]");
    if (isNew && waitingFor(urlOf(form)).length > 0) awaitReply(form);
  }
}

document.addEventListener("submit", onSubmit);
addEventListener("htmx:afterSettle", markAnswered);
ready.then(markAnswered);
