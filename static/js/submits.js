// Sends a form once, however long its answer takes. A form in flight is
// aria-busy, and a busy form cannot be submitted.
import { PLAYER, ping } from "./page.js";
import { OFFLINE, showTrouble, working } from "./status.js";

// Without the Navigation API, nothing tells a page that Stop was pressed.
const GIVE_UP_MILLISECONDS = 60_000;

/** The form that is loading the next page. @type {HTMLFormElement | null} */
let leaving = null;
let isLineProved = false;

/** @param {Element} form @param {boolean} isBusy */
export function setBusy(form, isBusy) {
  if (isBusy) form.setAttribute("aria-busy", "true");
  else form.removeAttribute("aria-busy");
}

/** @param {SubmitEvent} event */
function refuseRepeat(event) {
  if (!(/** @type {Element} */ (event.target).matches("[aria-busy]"))) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Handles a submit that no script took, and that will load a page.
 * @param {SubmitEvent} event
 */
function onPlainSubmit(event) {
  if (event.defaultPrevented) return;
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (!navigator.onLine && !isLineProved) {
    event.preventDefault();
    submitIfReachable(form, event.submitter);
  } else if (form.matches("[method=post]")) leaveBy(form);
}

/**
 * Keeps the page, and what was typed, in place of the browser's error page.
 * A laptop with no network can still reach a site of its own, hence the ping.
 * @param {HTMLFormElement} form @param {HTMLElement | null} button
 */
async function submitIfReachable(form, button) {
  setBusy(form, true);
  isLineProved = Boolean(await ping());
  setBusy(form, false);
  if (isLineProved) form.requestSubmit(button);
  else showTrouble(OFFLINE);
  isLineProved = false;
}

/** @param {HTMLFormElement} form */
function leaveBy(form) {
  clearBusy();
  leaving = form;
  setBusy(form, true);
  working(1);
  if (!("navigation" in window)) setTimeout(clearBusy, GIVE_UP_MILLISECONDS);
}

function clearBusy() {
  if (!leaving) return;
  setBusy(leaving, false);
  working(-1);
  leaving = null;
}

/**
 * Names the page's player in a plain form, which can send no header.
 * @param {FormDataEvent} event
 */
function namePlayer({ target, formData }) {
  if (!PLAYER || target !== leaving) return;
  if (!leaving?.matches("[data-anyone]")) formData.set("page_player", PLAYER);
}

addEventListener("submit", refuseRepeat, true);
addEventListener("submit", onPlainSubmit);
document.addEventListener("formdata", (event) =>
  namePlayer(/** @type {FormDataEvent} */ (event)),
);
addEventListener("pageshow", ({ persisted }) => persisted && clearBusy());
window.navigation?.addEventListener("navigateerror", clearBusy);
addEventListener("htmx:beforeSend", ({ detail }) => {
  const { verb, elt, triggeringEvent } = detail.requestConfig;
  if (verb === "get" || triggeringEvent?.type !== "submit") return;
  setBusy(elt, true);
  detail.xhr.addEventListener("loadend", () => setBusy(elt, false));
});
