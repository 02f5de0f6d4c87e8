// A form that is answered as it is filled in. htmx redraws the results; the
// boxes must stay as they are, so their errors are copied across here.
import { announce } from "../status.js";

const form = document.querySelector("form[data-live]");
const main = form.closest("main");
const boxes = form.querySelectorAll("[data-cards]");
let retry = null;

form.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
  clearTimeout(retry);
  if (xhr.status === 200) return follow(xhr.responseText);
  markStale(true);
  const wait = xhr.getResponseHeader("Retry-After");
  if (wait) retry = setTimeout(() => htmx.trigger(form, "input"), 1000 * wait);
});

// The first card tapped replaces a worked example instead of joining it,
// unless a box was chosen for it.
form.addEventListener("input", () => form.removeAttribute("data-example"));
form.addEventListener("cardpicked", () => {
  if (!form.hasAttribute("data-example")) return;
  const chosen = form.querySelector(".picking");
  for (const box of chosen ? [chosen] : boxes) box.value = "";
});

function follow(html) {
  const answer = new DOMParser().parseFromString(html, "text/html");
  for (const box of boxes) copyError(box, answer);
  const result = answer.querySelector("[data-announce]");
  if (result) announce(result.textContent);
  markStale(!result);
  if (result) form.dispatchEvent(new Event("answered"));
}

function copyError(box, answer) {
  const id = `${box.id}_error`;
  const [shown, error] = [document, answer].map((d) => d.getElementById(id));
  if (shown?.textContent === error?.textContent) return;
  shown?.remove();
  if (error) box.after(error);
  box.setAttribute("aria-invalid", Boolean(error));
  box.setAttribute("aria-describedby", error ? id : "");
}

function markStale(stale) {
  main.classList.toggle("stale", stale);
  for (const part of main.querySelectorAll("#breakdown, .equity-bar")) {
    part.inert = stale;
  }
}
