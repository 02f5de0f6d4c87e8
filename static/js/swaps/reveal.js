// Brings an error, or else a verdict marked data-reveal, into view.
import { redrawn } from "../guard.js";

const ERRORS = ".error, .errorlist";

/** Scrolls as little as will show the element. @param {Element} element */
export function reveal(element) {
  const whole = element.closest(".field") ?? element;
  const before = scrollY;
  whole.scrollIntoView({ block: "nearest" });
  if (whole !== element) element.scrollIntoView({ block: "nearest" });
  // Something else is now under the finger.
  if (scrollY !== before) redrawn();
}

/** @param {Element[]} parts What has just been drawn. */
export function revealOutcome(parts) {
  const outcome = shownIn(parts, ERRORS) ?? shownIn(parts, "[data-reveal]");
  if (outcome) reveal(outcome);
}

/** @param {Element[]} parts @param {string} selector */
export function allIn(parts, selector) {
  return [...document.querySelectorAll(selector)].filter((element) =>
    parts.some((part) => part.contains(element)),
  );
}

/** @param {Element[]} parts @param {string} selector */
function shownIn(parts, selector) {
  return allIn(parts, selector).find((one) => one.getClientRects().length > 0);
}
