// A stack's log: what was done and when, on its way to the server.
import { logUrl } from "../offline/kits.js";
import { shelve } from "../offline/shelf.js";
import { addToLog } from "../outbox/outbox.js";

/** @typedef {import("../offline/shelf.js").Kept} Kept */

/** The player's day, as 2030-12-25. @param {Kept} kept */
export function today(kept) {
  const local = now(kept) + kept.kit.utc_offset_minutes * 60_000;
  return new Date(local).toISOString().slice(0, 10);
}

/**
 * Adds an entry, and stores the stack as that entry has left it.
 * @param {Kept} kept
 * @param {"lessons" | "answers" | "guesses"} part @param {object} entry
 */
export function record(kept, part, entry) {
  kept.latest = now(kept);
  const when = part === "lessons" ? "taught_at" : "answered_at";
  addToLog(logUrl(kept.kit.id), part, {
    ...entry,
    [when]: new Date(kept.latest).toISOString(),
    as_of: kept.kit.made_at,
  });
  shelve(kept);
}

/**
 * The server's time, by the device's clock. If that is put back, time stands
 * all but still, so entries keep their order.
 * @param {Kept} kept
 */
function now({ skew, latest }) {
  return Math.max(Date.now() + skew, latest + 1);
}
