// What the server said about this page when it drew it.
import { lastOwner } from "./offline/owner.js";

const { dataset } = document.documentElement;
const PING_MILLISECONDS = 5000;

/** The site's own path, which ends with a slash. */
export const ROOT = dataset.root ?? "/";
/** Whether this is the page that stands in for others with no network. */
export const IS_STAND_IN = "standIn" in dataset;

// It was drawn for nobody, so it goes on as whoever was here last.
if (IS_STAND_IN) Object.assign(dataset, lastOwner(ROOT));

/** The player whom the page was drawn for, or "" for a visitor. */
export let PLAYER = dataset.player ?? "";

/**
 * Whether what the device keeps for `player` is this page's to use. What a
 * visitor did belongs to the guest that they become, and to no account.
 * @param {string} player
 */
export function isOwn(player) {
  if (player) return player === PLAYER;
  return dataset.role === "visitor" || dataset.role === "guest";
}

/** Makes a visitor's page a guest's. @param {Record<string, string>} guest */
export function becomeGuest({ player, csrf }) {
  PLAYER = player;
  Object.assign(dataset, { player, csrf, role: "guest" });
  for (const field of tokenFields()) field.value = csrf;
}

/** The headers that let the server tell whether this page is still good. */
export function pageHeaders() {
  const token = dataset.csrf ?? tokenFields()[0]?.value;
  return {
    "Page-Player": PLAYER,
    "X-CSRFToken": token ?? lastOwner(ROOT).csrf ?? "",
  };
}

/** The site's answer, or null if it is out of reach. */
export function ping() {
  const signal = AbortSignal.timeout(PING_MILLISECONDS);
  return fetch(`${ROOT}ping`, { signal }).catch(() => null);
}

/** How the page was reached: "navigate", "reload" or "back_forward". */
export function arrival() {
  const [entry] = performance.getEntriesByType("navigation");
  return /** @type {PerformanceNavigationTiming} */ (entry)?.type;
}

/** @returns {NodeListOf<HTMLInputElement>} */
function tokenFields() {
  return document.querySelectorAll("[name=csrfmiddlewaretoken]");
}
