// The one way to send an answer. It stays on the device until the server has
// it, and any page of the same player sends what another left.
import { showNotice, showStale } from "../notices.js";
import { tidied } from "../offline/device.js";
import { isOwn, PLAYER } from "../page.js";
import { newId } from "./ids.js";
import { sendLog } from "./logs.js";
import { fateOf, Queue } from "./queue.js";
import { send } from "./send.js";
import { showStatus } from "./status.js";
import { store } from "./store.js";

/** @typedef {import("./queue.js").Reply} Reply */
/**
 * @typedef {object} Listener
 * @property {(reply: Reply, body: any) => void} onAccepted
 * @property {(reply: Reply, body: any) => void} [onRefused]
 */

const SIGNED_OUT = "This page has expired. Reload it to send your answers.";
const KEPT = "Your answers stay on this device until you are signed in again.";

/** @type {Map<string, Listener>} */
const listeners = new Map();
/** @type {Set<() => void>} */
const sleepers = new Set();

/** @type {Queue} */
const queue = new Queue({
  player: () => PLAYER,
  isOwn,
  store,
  send: (answer) => (answer.part ? sendLog(answer) : send(answer)),
  sleep,
  onSettled,
  onHeld: (reply) => showStale(whyHeld(reply)),
  onChange: () => showStatus(queue),
});

/** Kept once the answers that earlier pages left are known. */
export const ready = tidied.then(() => queue.adopt());

/**
 * Hears what becomes of the answers to `url`, an earlier page's included.
 * @param {string} url @param {Listener} listener
 */
export function listen(url, listener) {
  listeners.set(url, listener);
}

/**
 * Sends an answer after those before it. The body never changes on a retry.
 * @param {string} url @param {any} body
 */
export function sendAnswer(url, body) {
  queue.add({ key: newId(), url, body });
}

/**
 * Adds an entry to a log, which goes in batches of `{[part]: [entries]}`.
 * @param {string} url @param {string} part @param {object} entry
 */
export function addToLog(url, part, entry) {
  queue.add({ key: newId(), url, part, body: entry });
}

/** The bodies that wait for `url`, oldest first. @param {string} url */
export function waitingFor(url) {
  return queue.waiting
    .filter((one) => one.url === url)
    .map(({ body }) => body);
}

/** Says that an answer did not count, and why. @param {Reply} reply */
export function showRefusal({ detail, status }) {
  const text = detail ?? "An answer was not accepted.";
  if (status === 409) showStale(text);
  else showNotice(text, "error");
}

/**
 * The API's refusal, which has `data`, is of a token and worded for programs.
 * @param {Reply} reply
 */
function whyHeld({ code, detail, data }) {
  if (code === "session_ended") return `${detail} ${KEPT}`;
  return detail && !data ? detail : SIGNED_OUT;
}

/** @param {import("./queue.js").Answer} answer @param {Reply} reply */
function onSettled({ url, body }, reply) {
  const listener = listeners.get(url);
  try {
    if (fateOf(reply) === "accepted") listener?.onAccepted(reply, body);
    else if (listener?.onRefused) listener.onRefused(reply, body);
    else showRefusal(reply);
  } catch (error) {
    reportError(error); // A fault in drawing must not hold up the rest.
  }
}

/** A pause that the return of the line cuts short. @param {number} length */
function sleep(length) {
  return new Promise((resolve) => {
    const wake = () => resolve(sleepers.delete(wake));
    sleepers.add(wake);
    setTimeout(wake, length);
  });
}

/** Sends what waits now, for a script that has seen the line return. */
export async function resume() {
  for (const wake of sleepers) wake();
  await ready;
  await queue.adopt();
  queue.flush();
}

addEventListener("online", resume);
// The first try waits until the page's own scripts are listening.
addEventListener("pageshow", resume);
document.addEventListener(
  "visibilitychange",
  () => document.hidden || resume(),
);
addEventListener("beforeunload", (event) => {
  if (!queue.isKept) event.preventDefault();
});
