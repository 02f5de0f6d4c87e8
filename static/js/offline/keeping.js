// What every live page does towards working with no network.
import { IS_STAND_IN } from "../page.js";
import { keepStacks } from "./kits.js";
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

if (!IS_STAND_IN && window === top) {
  document.addEventListener("submit", onSubmit);
  noteKept().then(keepStacks).then(noteKept);
}
