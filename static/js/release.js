// Tells a page that was left open that the site has had a new release.
import { showStale } from "./notices.js";
import { ping } from "./page.js";

const UPDATED = "The site has been updated. Reload this page to get it.";

let isTold = false;

/** @param {string | null | undefined} release An answer's Site-Release. */
export function noteRelease(release) {
  if (isTold || !release) return;
  isTold = release !== document.documentElement.dataset.release;
  if (isTold) showStale(UPDATED);
}

async function ask() {
  if (!document.hidden)
    noteRelease((await ping())?.headers.get("Site-Release"));
}

addEventListener("htmx:beforeOnLoad", ({ detail: { xhr } }) =>
  noteRelease(xhr.getResponseHeader("Site-Release")),
);
document.addEventListener("visibilitychange", ask);
