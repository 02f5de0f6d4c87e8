// What every htmx request does: progress, messages, failures and retries.
import { showMessages, showStale } from "../notices.js";
import { pageHeaders } from "../page.js";
import { OFFLINE, showTrouble, working } from "../status.js";
import { refusalIn } from "./refusal.js";

const RETRY_MILLISECONDS = 3000;
// These say that the page no longer matches its session or its game.
const STALE = [403, 409];
const PASSING = [502, 503, 504];

/** The reads to make again, by their element. @type {Map<Element, any>} */
const failed = new Map();

/** @param {any} detail */
function retryLater({ requestConfig: { elt, verb, path } }) {
  if (verb !== "get" && !elt.closest("[data-retry]")) return;
  failed.set(elt, () => htmx.ajax(verb, path, { source: elt }));
  setTimeout(retry, RETRY_MILLISECONDS);
}

function retry() {
  const reads = [...failed.values()];
  failed.clear();
  // A read that fails again reports that by its own event.
  for (const read of reads) read().catch(() => {});
}

/** @param {CustomEvent} event */
function onLostLine({ detail }) {
  showTrouble(OFFLINE);
  retryLater(detail);
}

addEventListener("htmx:configRequest", ({ detail }) => {
  Object.assign(detail.headers, pageHeaders());
});
addEventListener("htmx:beforeSend", ({ detail: { xhr, requestConfig } }) => {
  failed.delete(requestConfig.elt);
  working(1);
  xhr.addEventListener("loadend", () => working(-1));
});
addEventListener("htmx:beforeOnLoad", ({ detail: { xhr } }) => {
  showTrouble("");
  showMessages(xhr.getResponseHeader("Page-Messages"));
});
addEventListener("htmx:sendError", onLostLine);
addEventListener("htmx:timeout", onLostLine);
addEventListener("htmx:responseError", ({ detail }) => {
  const { status, responseText } = detail.xhr;
  const text = refusalIn(responseText).detail ?? OFFLINE;
  if (STALE.includes(status)) showStale(text);
  else showTrouble(text);
  if (PASSING.includes(status)) retryLater(detail);
});
addEventListener("online", () => {
  showTrouble("");
  retry();
});
