// Keeps the match page up to date: polls, counts down, and flags your turn.
import { showStale } from "../notices.js";
import { pageHeaders } from "../page.js";
import { OFFLINE, showTrouble } from "../status.js";
import { refusalIn } from "../swaps/refusal.js";
import { swapPart } from "../swaps/swaps.js";
import { runClock } from "./clock.js";
import { isPressing } from "./pressing.js";
import { replayRuns } from "./replay.js";

const PAUSE = 500;
const IDLE_PAUSE = 3000;
const PATIENCE = 10000;

const match = document.getElementById("match");
const title = document.title;
const state = () => match.querySelector("[data-stamp]").dataset;
let offline = false;
let isStale = false;

async function keepPolling() {
  while (!isStale) {
    await pause();
    setOffline(await poll().then(() => false, () => true));
  }
}

/** Longer where nobody is waiting on a reveal; a return cuts it short. */
function pause() {
  const idle = document.hidden || "finished" in state();
  return new Promise((resume) => {
    setTimeout(resume, idle ? IDLE_PAUSE : PAUSE);
    document.onvisibilitychange = resume;
  });
}

async function poll() {
  const { stamp } = state();
  const response = await fetch(`${match.dataset.poll}?stamp=${stamp}`, {
    headers: pageHeaders(),
    signal: AbortSignal.timeout(PATIENCE),
  });
  if (response.status === 404) return location.reload(); // The seat is gone.
  const html = await response.text();
  isStale = response.status === 409;
  if (isStale) return showStale(refusalIn(html).detail);
  if (!response.ok) throw new Error(response.statusText);
  // The answer to this player's own move is the newer one.
  const isOld = match.querySelector("[aria-busy]") || stamp !== state().stamp;
  if (isPressing()) return;
  if (html && !isOld) swapPart("#match-state", html, { quiet: true });
}

function setOffline(isOffline) {
  if (isOffline || offline) showTrouble(isOffline ? OFFLINE : "");
  offline = isOffline;
}

function drawn() {
  document.title = "yourTurn" in state() ? `Your pick · ${title}` : title;
}

match.addEventListener("htmx:afterSettle", drawn);
replayRuns(match);
drawn();
runClock(match);
keepPolling();
