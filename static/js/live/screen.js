// Keeps the projector or a phone at the step that its live quiz is at.
import { redrawn } from "../guard.js";
import { resume } from "../outbox/outbox.js";
import { pageHeaders } from "../page.js";
import { showTrouble } from "../status.js";
import { swapPart } from "../swaps/swaps.js";
import "./keys.js";
import { follow, read } from "./pulse.js";

const PAUSE_MILLISECONDS = 800;
const RECONNECTING = "Reconnecting. Nothing is lost.";

let isCutOff = false;

/** Whether every part shows this step. @param {string} stamp */
function shows(stamp) {
  const parts = [...document.querySelectorAll("[data-stamp]")];
  return parts.every((part) => part.getAttribute("data-stamp") === stamp);
}

/** A quiz that has ended on the projector, or is being stepped, is let be. */
function isFollowing() {
  const stepping = "[data-answer='#live'][aria-busy]";
  return document.querySelector(`#live[data-pulse]:not(:has(${stepping}))`);
}

/** @param {string} stamp */
async function onBeat(stamp) {
  if (isCutOff) reconnect();
  if (shows(stamp) || !isFollowing()) return;
  const before = document.getElementById("live");
  const text = (await newQuestion(before)) || (await ownScreen());
  if (!before?.isConnected) return; // A press drew a later step meanwhile.
  swapPart("#live", text, { quiet: true });
}

/**
 * The question that a phone shows next, if any. All share it, so it is quick.
 * @param {HTMLElement | null} live
 */
async function newQuestion(live) {
  if (!live?.matches(".live-phone:not(.is-asking)")) return "";
  const url = `${live.dataset.pulse}?shown=${live.dataset.stamp}`;
  const { status, text } = await read(url, { credentials: "omit" });
  return status === 200 ? text : "";
}

async function ownScreen() {
  const headers = { ...pageHeaders(), "HX-Request": "true" };
  return (await read(location.href, { headers })).text;
}

/** An answer that waits must go now, before its question closes. */
function reconnect() {
  isCutOff = false;
  showTrouble("");
  resume();
}

function onMissed() {
  isCutOff = true;
  showTrouble(RECONNECTING);
}

// The same key, or the same spot, now stands for the next step.
addEventListener("htmx:afterSettle", ({ target }) => {
  if (target === document.getElementById("live")) redrawn();
});
// A slow line still shows at once which answer was tapped.
document.addEventListener("submit", ({ submitter }) => {
  if (submitter?.matches(".live-choice")) submitter.classList.add("is-own");
});

const pulse = document.getElementById("live")?.dataset.pulse;
if (pulse) follow(pulse, PAUSE_MILLISECONDS, onBeat, onMissed);
