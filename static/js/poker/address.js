// Keeps a tool's form in its address, whether or not the server has answered.
// Back returns to each table that was opened or asked for, and each street.
import { form } from "./tool-form.js";

const TOKEN = "csrfmiddlewaretoken"; // It must stay out of every address.

function entries() {
  const query = new URLSearchParams(/** @type {any} */ (new FormData(form)));
  query.delete(TOKEN);
  return query;
}

let written = entries();
let asked = ""; // What a form too long for an address last sent by POST.
let search = location.search;
let isWorthKeeping = true;

/** @param {URLSearchParams} query */
const isLong = (query) => String(query).length > Number(form.dataset.longest);

/** @param {string} [link] The server's short address for a long form. */
function write(link) {
  const now = entries();
  if (String(now) === String(written) || (isLong(now) && !link)) return;
  const address = link ? new URL(link).search : `?${now}`;
  const isNewStreet = now.get("board") !== written.get("board");
  const wasAnswered = document.querySelector("[data-answered]") !== null;
  if (isWorthKeeping || (isNewStreet && wasAnswered)) {
    history.pushState(null, "", address);
  } else {
    history.replaceState(null, "", address);
  }
  [written, search, isWorthKeeping] = [now, location.search, false];
}

form.addEventListener("htmx:trigger", () => write());
form.addEventListener("htmx:configRequest", (event) => {
  const { detail } = /** @type {CustomEvent} */ (event);
  detail.formData.delete(TOKEN);
  if (!isLong(entries())) return;
  Object.assign(detail, { verb: "post", useUrlParams: false });
  detail.headers["Content-Type"] = "application/x-www-form-urlencoded";
  asked = String(entries());
});
form.addEventListener("htmx:afterSettle", () => {
  const link = /** @type {HTMLInputElement | null} */ (
    document.getElementById("link")
  );
  if (asked === String(entries())) write(link?.value);
});
form.addEventListener("submit", () => {
  const isPosted = isLong(entries());
  form.setAttribute("method", isPosted ? "post" : "get");
  form
    .querySelector(`[name=${TOKEN}]`)
    ?.toggleAttribute("disabled", !isPosted);
  write();
  isWorthKeeping = true;
});
// An address may point at a box to be added to, such as the board.
addEventListener("load", () => {
  const box = /** @type {HTMLInputElement} */ (form.querySelector(":target"));
  if (box !== document.activeElement) return;
  box.setSelectionRange(box.value.length, box.value.length);
});
addEventListener("popstate", () => {
  if (location.search !== search) location.reload();
});
