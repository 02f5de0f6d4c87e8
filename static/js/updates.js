// What every partial update does: progress, errors, focus and announcing.
import {
  OFFLINE,
  announce,
  refusalIn,
  showTrouble,
  working,
} from "./status.js";

const on = (name, listener) => document.addEventListener(name, listener);

on("htmx:beforeSend", ({ detail }) => {
  working(1);
  detail.xhr.addEventListener("loadend", () => working(-1));
});
on("htmx:beforeOnLoad", () => showTrouble(""));
on("htmx:sendError", () => showTrouble(OFFLINE));
on("htmx:responseError", ({ detail }) =>
  showTrouble(refusalIn(detail.xhr.responseText)),
);

on("htmx:afterSettle", ({ target }) => {
  const result = within(target, "[data-announce]");
  if (result) announce(result.textContent);
  // htmx restores focus by id. This is for a control that has gone.
  if (document.activeElement === document.body) {
    within(target, "[data-focus]")?.focus({ preventScroll: true });
  }
});

// A double click sends an ordinary form once.
const DOUBLE_CLICK = 800;
on("submit", (event) => {
  const { dataset, method } = event.target;
  if (event.defaultPrevented || method !== "post") return;
  if (event.timeStamp - dataset.sent < DOUBLE_CLICK) event.preventDefault();
  else dataset.sent = event.timeStamp;
});

function within(element, selector) {
  return element.matches(selector) ? element : element.querySelector(selector);
}
