// Hides a result, marked data-result-of="a form's id", for as long as that
// form holds something other than what the result answers.
import { entriesIn } from "../fields.js";

/** What each form held when it was last answered. @type {Map<string, string>} */
const answered = new Map();

/** @returns {NodeListOf<HTMLElement>} */
const results = () => document.querySelectorAll("[data-result-of]");

/** @param {string} id */
function contentOf(id) {
  const form = document.getElementById(id);
  const entries = form ? [...entriesIn(form)] : [];
  const named = entries.filter(([field]) => field.name);
  return JSON.stringify(named.map(([, entry]) => entry));
}

function markOutdated() {
  for (const result of results()) {
    const id = result.dataset.resultOf ?? "";
    if (!answered.has(id)) answered.set(id, contentOf(id));
    result.toggleAttribute(
      "data-outdated",
      answered.get(id) !== contentOf(id),
    );
  }
}

addEventListener("htmx:beforeSend", ({ detail: { xhr, requestConfig } }) => {
  const id = requestConfig.elt.closest("form")?.getAttribute("id");
  if (!id) return;
  const asked = contentOf(id);
  xhr.addEventListener("loadend", () => {
    if (xhr.status === 200) answered.set(id, asked);
    markOutdated();
  });
});
addEventListener("input", markOutdated);
addEventListener("change", markOutdated);
markOutdated();
