// Keeps a tool's form in its address, whether or not the server has answered.
// Back returns to each table that was opened or asked for, and each street.
export {}; // This tells the type checker that the file is a module.

const form = /** @type {HTMLFormElement} */ (document.getElementById("table"));

const entries = () =>
  new URLSearchParams(/** @type {any} */ (new FormData(form)));

let written = entries();
let search = location.search;
let isWorthKeeping = true;

function write() {
  const now = entries();
  if (String(now) === String(written)) return;
  const isNewStreet = now.get("board") !== written.get("board");
  const wasAnswered = document.querySelector("[data-answered]") !== null;
  if (isWorthKeeping || (isNewStreet && wasAnswered)) {
    history.pushState(null, "", `?${now}`);
  } else {
    history.replaceState(null, "", `?${now}`);
  }
  [written, search, isWorthKeeping] = [now, location.search, false];
}

form.addEventListener("htmx:trigger", write);
form.addEventListener("submit", () => {
  write();
  isWorthKeeping = true;
});
addEventListener("popstate", () => {
  if (location.search !== search) location.reload();
});
