// The stacks that this device keeps.
import { openTable } from "../database.js";
import { isOwn, PLAYER, ROOT } from "../page.js";

/**
 * @typedef {object} Kept
 * @property {import("../trainer/training.js").Kit} kit
 * @property {string} player Whose it is.
 * @property {number} skew What to add to the device's clock.
 * @property {number} latest The time of its last entry, or else of its kit.
 * @property {string} [choice] The kinds and the range last chosen, as a query.
 * @property {import("../trainer/recital.js").Recital} [recital] The last one.
 */

const transact = openTable("shelf", "stacks", (made) =>
  made.createObjectStore("stacks", { keyPath: "kit.id" }),
);

/** @param {string} id */
export const stackUrl = (id) => `${ROOT}guess/stacks/${id}/`;
/** @param {string} id */
export const drillUrl = (id) => `${stackUrl(id)}drill/`;

/** This page's player's stacks. @returns {Promise<Kept[]>} */
export async function keptStacks() {
  return (await everyStack()).filter(({ player }) => isOwn(player));
}

/** @param {string} id @returns {Promise<Kept | undefined>} */
export async function keptStack(id) {
  const reading = transact("readonly", (stacks) => stacks.get(id));
  const kept = await reading.catch(() => undefined);
  return kept && isOwn(kept.player) ? kept : undefined;
}

/** Whether it could be stored. @param {Kept} kept */
export function shelve(kept) {
  const own = { ...kept, player: PLAYER };
  return transact("readwrite", (stacks) => stacks.put(own)).then(
    () => true,
    () => false,
  );
}

/** @param {(kept: Kept) => boolean} goes */
export async function clearShelf(goes = () => true) {
  const going = (await everyStack()).filter(goes);
  for (const { kit } of going) {
    await transact("readwrite", (stacks) => stacks.delete(kit.id));
  }
  if (going.length > 0) await listPagesKept();
}

/** Tells the service worker which pages need not wait for a weak signal. */
export async function listPagesKept() {
  const kits = (await keptStacks()).map(({ kit }) => kit);
  const pages = kits.map(({ id }) => drillUrl(id));
  // One look at a stack must not cost a player the home page on a slow line.
  if (kits.some((kit) => Object.keys(kit.schedule).length)) pages.push(ROOT);
  const cache = await window.caches?.open(`pages kept ${ROOT}`);
  await cache?.put(ROOT, new Response(JSON.stringify(pages)));
}

/** @returns {Promise<Kept[]>} */
function everyStack() {
  return transact("readonly", (stacks) => stacks.getAll()).catch(() => []);
}
