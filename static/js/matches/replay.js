// Bots play a run of rounds in one request. This shows them one at a time,
// and holds back how the run ended until the last.
import { redrawn } from "../guard.js";

const STEP = 1600;
const LONGEST = 20000;
const SHARE_OF_TURN = 1 / 3; // The player's clock is already running.
const still = matchMedia("(prefers-reduced-motion: reduce)");

const runIn = (match) => match.querySelector("#later")?.dataset.after;

/** Replay each new run that is drawn in `match`. */
export function replayRuns(match) {
  let seen = runIn(match);
  match.addEventListener("htmx:afterSettle", () => {
    const run = runIn(match);
    if (run && run !== seen && !still.matches) replay(match.firstElementChild);
    seen = run;
  });
}

async function replay(table) {
  const rounds = table.querySelectorAll("#later .rounds > li");
  const step = Math.min(STEP, timeToSpare(table) / rounds.length);
  const skipped = begin(table);
  for (const round of rounds) {
    round.classList.add("current");
    await Promise.race([skipped, new Promise((go) => setTimeout(go, step))]);
    round.classList.remove("current");
  }
  end(table);
}

function timeToSpare(table) {
  const seconds = table.querySelector("[role=timer]")?.dataset.seconds;
  return Math.min(LONGEST, (seconds ?? Infinity) * 1000 * SHARE_OF_TURN);
}

/** The promise is kept when the player skips. */
function begin(table) {
  const skip = table.querySelector(".skip-replay");
  table.classList.add("replaying");
  if (document.activeElement === document.body) {
    skip.focus({ preventScroll: true });
  }
  return new Promise((go) => skip.addEventListener("click", go));
}

function end(table) {
  const hadFocus = table.querySelector(".skip-replay:focus");
  table.classList.remove("replaying");
  redrawn();
  if (hadFocus) {
    table.querySelector("[data-focus]")?.focus({ preventScroll: true });
  }
}
