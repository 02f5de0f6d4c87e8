// A hand history pasted into a box for cards goes to the Review tab. The box
// would drop its line breaks, so it travels in the tab's own storage.
import { ROOT } from "../page.js";

const KEY = "pasted-hand-history";
// Enough to tell it from cards. The server decides what it holds.
const HISTORY = /(Hand|Game) #[\w-]+:/i;

/** The history that led to this page, if any. It is given once. */
export function takePastedHistory() {
  const text = sessionStorage.getItem(KEY);
  sessionStorage.removeItem(KEY);
  return text;
}

document.addEventListener("paste", (event) => {
  const box = /** @type {Element} */ (event.target);
  const text = event.clipboardData?.getData("text") ?? "";
  if (!box.matches("[data-cards]") || !HISTORY.test(text)) return;
  event.preventDefault();
  try {
    sessionStorage.setItem(KEY, text);
    location.assign(`${ROOT}poker/reviews/`);
  } catch {
    location.assign(`${ROOT}poker/reviews/?pasted=1`); // It was too long.
  }
});
