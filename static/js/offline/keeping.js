// What every live page does towards working with no network.
import { listen } from "../outbox/outbox.js";
import { IS_STAND_IN } from "../page.js";
import { isAhead, keepStacks, logUrl } from "./kits.js";
import { drillUrl, keptStacks } from "./shelf.js";

/** The ids of the stacks kept. @type {string[]} */
let kept = [];

async function noteKept() {
  kept = (await keptStacks()).map(({ kit }) => kit.id);
}

/**
 * Hands a recital of a kept stack to the trainer, which needs no network.
 * @param {SubmitEvent} event
 */
function onSubmit(event) {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (!form.matches("[data-recital]")) return;
  const fields = new FormData(form);
  const id = String(fields.get("stack"));
  if (!navigator.serviceWorker?.controller || !kept.includes(id)) return;
  event.preventDefault();
  fields.delete("csrfmiddlewaretoken");
  const details = new URLSearchParams(/** @type {any} */ (fields));
  location.assign(`${drillUrl(id)}#${details}`);
}

/** A page's figures are out of date once it has sent a log that was waiting. */
function reloadAfterLogs() {
  if (!document.querySelector("[data-counts-log]")) return;
  let isLeaving = false; // A reload would call off a tap on a link.
  addEventListener("beforeunload", () => {
    isLeaving = true;
  });
  const onAccepted = () =>
    isLeaving || kept.some(isAhead) || location.reload();
  for (const id of kept) listen(logUrl(id), { onAccepted });
}

if (!IS_STAND_IN && window === top) {
  document.addEventListener("submit", onSubmit);
  noteKept().then(reloadAfterLogs).then(keepStacks).then(noteKept);
}
