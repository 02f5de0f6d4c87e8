// Keeps the match page up to date: polls, counts down, and flags your turn.
import { OFFLINE, showTrouble } from "../status.js";
import { replayRuns } from "./replay.js";

const PAUSE = 500;
const IDLE_PAUSE = 3000;
const PATIENCE = 10000;
const SWAP = { swapStyle: "innerHTML", settleDelay: 0 };

const match = document.getElementById("match");
const title = document.title;
const state = () => match.querySelector("[data-stamp]").dataset;
let drawnAt = performance.now();
let offline = false;

async function pollForever() {
  for (;;) {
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
    signal: AbortSignal.timeout(PATIENCE),
  });
  if (response.status === 404) return location.reload(); // The seat is gone.
  if (!response.ok) throw new Error(response.statusText);
  const html = await response.text();
  // The answer to this player's own move is the newer one.
  const moving = match.querySelector(".htmx-request");
  if (html && !moving && stamp === state().stamp) htmx.swap(match, html, SWAP);
}

function setOffline(isOffline) {
  if (isOffline || offline) showTrouble(isOffline ? OFFLINE : "");
  offline = isOffline;
}

function drawClock() {
  const timer = match.querySelector("[role=timer]");
  if (!timer) return;
  const passed = (performance.now() - drawnAt) / 1000;
  const left = Math.max(0, Math.ceil(timer.dataset.seconds - passed));
  const rest = new Date(left * 1000).toISOString().slice(14, 19);
  const hours = Math.floor(left / 3600);
  timer.textContent = hours ? `${hours}:${rest}` : rest.replace(/^0/, "");
  timer.classList.toggle("bad", left <= 10);
}

function drawn() {
  drawnAt = performance.now();
  document.title = "yourTurn" in state() ? `Your pick · ${title}` : title;
  drawClock();
}

// The next card can arrive between the two clicks of a double click.
match.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("button")) {
    event.preventDefault();
  }
});
match.addEventListener("htmx:afterSwap", drawn);
replayRuns(match);
drawn();
setInterval(drawClock, 250);
pollForever();
