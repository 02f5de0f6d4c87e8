// Sends a batch of a trainer's log. It may hold weeks of work, so it is given
// up only when the server says that its stack has gone.
import { showNotice } from "../notices.js";
import { noteOwner } from "../offline/device.js";
import { becomeGuest, PLAYER, ROOT } from "../page.js";
import { fateOf } from "./queue.js";
import { send } from "./send.js";

/** @typedef {import("./queue.js").Reply} Reply */

/** A visitor's request to be a guest. @type {Promise<Reply> | null} */
let enrolling = null;

/** @param {import("./queue.js").Answer} batch @returns {Promise<Reply>} */
export async function sendLog(batch) {
  const enrolled = PLAYER ? null : await enrol();
  const reply = enrolled && !PLAYER ? enrolled : await send(batch);
  if (fateOf(reply) === "accepted") showRefused(reply.data);
  const isStackGone = reply.status === 404 && reply.data?.errors?.stack;
  const isKept = fateOf(reply) === "refused" && !isStackGone;
  return isKept ? { ...reply, isRetried: true } : reply;
}

/** A visitor's first entry makes them a guest, once for all their stacks. */
function enrol() {
  const request = { url: `${ROOT}account/guest/`, body: {} };
  enrolling ??= send(request).then((reply) => {
    enrolling = null;
    if (fateOf(reply) === "accepted") {
      becomeGuest(reply.data);
      noteOwner();
    }
    return reply;
  });
  return enrolling;
}

/** @param {Record<string, {status: string, detail: string}[]>} receipts */
function showRefused(receipts) {
  const every = Object.values(receipts).flat();
  const refused = every.filter(({ status }) => status === "refused");
  if (refused.length === 0) return;
  const count =
    refused.length === 1 ? "1 answer" : `${refused.length} answers`;
  showNotice(`${count} did not count. ${refused[0].detail}`, "error");
}
