// Starts the trainer on a page that the server has drawn, with a new kit.
import { jsonIn } from "../elements.js";
import { install } from "../offline/install.js";
import { logUrl, withKit } from "../offline/kits.js";
import { keptStack, shelve } from "../offline/shelf.js";
import { ready, waitingFor } from "../outbox/outbox.js";
import { arrival } from "../page.js";
import { working } from "../status.js";
import { takeUpRecital } from "./controls.js";
import { Trainer } from "./trainer.js";

/** @typedef {import("./recital.js").Recital} Recital */

// Back shows the page as it once was, and then reloads it.
if (arrival() !== "back_forward") {
  working(1);
  await start(jsonIn("kit"), jsonIn("so-far"));
  working(-1);
}

/** @param {import("./training.js").Kit} kit @param {Recital | null} round */
async function start(kit, round) {
  await ready;
  const unsent = waitingFor(logUrl(kit.id));
  const before = await keptStack(kit.id);
  const kept = withKit(kit, before, unsent.length > 0, pageAge());
  if (round) kept.recital = withGuesses(round, unsent);
  useCodes(jsonIn("codes"));
  shelve(kept).then(install);
  const { hash } = location;
  new Trainer(kept).open();
  takeUpRecital(hash.slice(1));
}

/** On a slow line the scripts come long after the page and its kit. */
function pageAge() {
  const [entry] = performance.getEntriesByType("navigation");
  const timing = /** @type {PerformanceNavigationTiming} */ (entry);
  return timing ? Math.round(performance.now() - timing.responseStart) : 0;
}

/**
 * The server's recital, with the guesses that it has yet to get.
 * @param {Recital} recital @param {any[]} unsent
 */
function withGuesses(recital, unsent) {
  for (const { round, position, guess, milliseconds } of unsent) {
    if (round !== recital.id || position !== recital.named.length + 1)
      continue;
    recital.named.push(guess);
    recital.milliseconds += milliseconds;
  }
  return recital;
}

/**
 * Puts the address's cards as the server has read them.
 * @param {string[] | null} codes
 */
function useCodes(codes) {
  if (!codes?.length) return;
  const address = new URL(location.href);
  address.searchParams.set("cards", codes.join(" "));
  history.replaceState(history.state, "", address);
}
