// Gets stacks' kits from the server, and keeps them up to date.
import { ready, waitingFor } from "../outbox/outbox.js";
import { isOwn, PLAYER, pageHeaders, ROOT } from "../page.js";
import { install } from "./install.js";
import { clearShelf, keptStack, keptStacks, shelve } from "./shelf.js";

/** @typedef {import("../trainer/training.js").Kit} Kit */
/** @typedef {import("./shelf.js").Kept} Kept */

const STALE_MILLISECONDS = 3_600_000;
const TIMEOUT_MILLISECONDS = 30_000;

/** Where a stack's log goes. @param {string} id */
export const logUrl = (id) => `${ROOT}api/v1/stacks/${id}/answers/batch`;
/** Whether the server still lacks some of its log. @param {string} id */
export const isAhead = (id) => waitingFor(logUrl(id)).length > 0;

/**
 * A new kit, with what the device knew of the one before. A schedule that is
 * ahead of the server's stays, unless the stack has been edited.
 * @param {Kit} kit @param {Kept | undefined} before @param {boolean} wasAhead
 * @param {number} age Milliseconds since the kit reached the device.
 * @returns {Kept}
 */
export function withKit(kit, before, wasAhead, age = 0) {
  const latest = Date.parse(kit.made_at);
  const skew = latest + age - Date.now();
  if (before && wasAhead && orderOf(before.kit) === orderOf(kit)) {
    kit.schedule = before.kit.schedule;
  }
  return { ...before, kit, latest, skew, player: PLAYER };
}

/** Null if there is none to be had. @param {string} id */
export async function fetchKit(id) {
  try {
    const response = await fetch(`${ROOT}api/v1/stacks/${id}/kit`, {
      headers: pageHeaders(),
      signal: AbortSignal.timeout(TIMEOUT_MILLISECONDS),
    });
    const data = await response.json();
    if (data.errors?.stack) await clearShelf(({ kit }) => kit.id === id);
    return response.ok ? /** @type {Kit} */ (data) : null;
  } catch {
    return null;
  }
}

/**
 * Keeps the stack whose page this is. The home page and Guess also renew any
 * that have grown old.
 */
export async function keepStacks() {
  await ready;
  if (!isOwn(PLAYER) || document.getElementById("trainer")) return;
  /** @type {HTMLElement | null} */
  const heading = document.querySelector("[data-stack]");
  const opened = heading?.dataset.stack;
  if (opened) await install(await renew(opened));
  const { pathname } = location;
  if (pathname !== ROOT && !pathname.startsWith(`${ROOT}guess/`)) return;
  for (const { kit } of (await keptStacks()).filter(isStale)) {
    await renew(kit.id);
  }
}

/** Whether the stack is now kept. @param {string} id */
async function renew(id) {
  const wasAhead = isAhead(id);
  const [kit, before] = [await fetchKit(id), await keptStack(id)];
  return kit ? shelve(withKit(kit, before, wasAhead)) : Boolean(before);
}

/** @param {Kept} kept */
function isStale({ kit, skew }) {
  const age = Date.now() + skew - Date.parse(kit.made_at);
  return Math.abs(age) > STALE_MILLISECONDS;
}

/** @param {Kit} kit */
function orderOf({ cards }) {
  return cards.map(({ card }) => card).join();
}
