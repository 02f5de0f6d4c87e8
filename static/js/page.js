// What the server said about this page when it drew it.
const { dataset } = document.documentElement;

/** The site's own path, which ends with a slash. */
export const ROOT = dataset.root ?? "/";
/** The player whom the page was drawn for, or "" for a visitor. */
export const PLAYER = dataset.player ?? "";

/** The headers that let the server tell whether this page is still good. */
export function pageHeaders() {
  /** @type {HTMLInputElement | null} */
  const field = document.querySelector("[name=csrfmiddlewaretoken]");
  const token = dataset.csrf ?? field?.value ?? "";
  return { "Page-Player": PLAYER, "X-CSRFToken": token };
}

/** How the page was reached: "navigate", "reload" or "back_forward". */
export function arrival() {
  const [entry] = performance.getEntriesByType("navigation");
  return /** @type {PerformanceNavigationTiming} */ (entry)?.type;
}
