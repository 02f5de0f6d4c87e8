// Starts the service worker, and says whether a cold start will work.
import { ROOT } from "../page.js";
import { listPagesKept } from "./shelf.js";

/** @param {boolean} isKept Whether the stack itself could be stored. */
export async function install(isKept) {
  if (!isSecureContext) return say("plain");
  try {
    await listPagesKept();
    await startWorker();
    say(isKept ? "kept" : "refused");
  } catch {
    say("refused");
  }
}

/** Kept once the worker has all that the stand-in page needs. */
async function startWorker() {
  const { serviceWorker } = navigator;
  const registering = serviceWorker.register(`${ROOT}service-worker.js`);
  // With no network, the worker that is already here will do.
  if (serviceWorker.controller) return void registering.catch(() => {});
  const { installing, waiting } = await registering;
  const worker = installing ?? waiting;
  await new Promise((resolve, reject) => {
    if (!worker) resolve(null);
    worker?.addEventListener("statechange", () => {
      if (worker.state === "activated") resolve(null);
      if (worker.state === "redundant") reject();
    });
  });
}

/** @param {"kept" | "plain" | "refused"} state */
function say(state) {
  /** @type {NodeListOf<HTMLElement>} */
  const notes = document.querySelectorAll("[data-offline]");
  for (const note of notes) note.hidden = note.dataset.offline !== state;
}

/** From the home screen, even a site with no stack kept must open. */
function onInstalled() {
  startWorker().catch(() => {});
  navigator.storage?.persist?.(); // Or a full disk could cost a log.
}

if (matchMedia("(display-mode: standalone)").matches) onInstalled();
addEventListener("appinstalled", onInstalled);
