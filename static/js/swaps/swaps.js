// The one way to redraw part of a page, whether htmx or a script asks.
import { entriesIn } from "../fields.js";
import { arrival } from "../page.js";
import { announce } from "../status.js";
import { keepPlace } from "./place.js";
import { allIn, revealOutcome } from "./reveal.js";

/** @typedef {import("./place.js").Entries} Entries */

/** What each request carried. @type {WeakMap<XMLHttpRequest, Entries>} */
const carried = new WeakMap();
/** The elements that the swap under way has drawn. @type {Element[]} */
let drawn = [];

/**
 * Replaces the element that `selector` names with its like in `html`.
 * @param {string} selector @param {string} html
 * @param {object} [options]
 * @param {Entries} [options.sent] The entries that the request carried.
 * @param {string} [options.address] Where to go if `html` lacks the part.
 * @param {boolean} [options.quiet] Never scroll: the player did not ask.
 */
export function swapPart(selector, html, { sent, address, quiet } = {}) {
  if (!holds(html, selector)) return location.assign(address ?? location.href);
  const finish = begin(sent ?? new Map());
  const style = { swapStyle: "outerHTML", settleDelay: 0 };
  htmx.swap(selector, html, style, { select: selector });
  finish(quiet);
}

/** @param {string} html @param {string} selector */
function holds(html, selector) {
  const page = new DOMParser().parseFromString(html, "text/html");
  return page.querySelector(selector) !== null;
}

/** Returns the function that ends the swap. @param {Entries} sent */
function begin(sent) {
  const restorePlace = keepPlace(sent);
  drawn = [];
  return (quiet = false) => {
    restorePlace();
    if (!quiet) revealOutcome(drawn);
  };
}

/** @param {CustomEvent} event */
function beforeSwap({ detail }) {
  if (!detail.shouldSwap) return;
  const { xhr, requestConfig } = detail;
  const part = requestConfig.elt.closest("[hx-select]");
  if (part && !holds(xhr.response, part.getAttribute("hx-select"))) {
    // The server sent the player to another page, which is shown whole.
    detail.shouldSwap = false;
    return location.assign(xhr.responseURL);
  }
  const finish = begin(carried.get(xhr) ?? new Map());
  // The page must not move under someone who is still typing or tapping.
  const quiet = requestConfig.triggeringEvent?.type !== "submit";
  // Capturing comes before a page's own listener, which may want to scroll.
  const first = { once: true, capture: true };
  addEventListener("htmx:afterRequest", () => finish(quiet), first);
}

/** @param {PageTransitionEvent} event */
function onArrival({ persisted }) {
  const isReturn = persisted || arrival() === "back_forward";
  if (isReturn && document.querySelector("[data-fresh]")) location.reload();
  else if (!isReturn && arrival() !== "reload") revealOutcome([document.body]);
}

addEventListener("htmx:beforeSend", ({ detail: { xhr, requestConfig } }) => {
  const { elt } = requestConfig;
  carried.set(xhr, entriesIn(elt.closest("form") ?? elt.parentNode));
});
addEventListener("htmx:beforeSwap", beforeSwap);
addEventListener("htmx:afterSettle", ({ target }) => {
  const part = /** @type {Element} */ (target);
  drawn.push(part);
  const [result] = allIn([part], "[data-announce]");
  if (result) announce(result.textContent);
  // This is for a control that has gone, so that htmx could not refocus it.
  if (document.activeElement !== document.body) return;
  const [next] = /** @type {HTMLElement[]} */ (allIn([part], "[data-focus]"));
  next?.focus({ preventScroll: true });
});
addEventListener("pageshow", onArrival);
