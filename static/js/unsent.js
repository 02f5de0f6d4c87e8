// Carries what was typed into a form marked data-keep across a reload.
import { drawnEntryOf, entriesIn, entryOf, setEntry } from "./fields.js";
import { arrival } from "./page.js";

/** @typedef {import("./fields.js").Entry} Entry */

function keptFields() {
  const forms = [...document.querySelectorAll("form[data-keep]")];
  const fields = forms.flatMap((form) => [...entriesIn(form).keys()]);
  return fields.filter((field) => field.id && field.type !== "password");
}

function store() {
  const typed = keptFields()
    .filter((field) => entryOf(field) !== drawnEntryOf(field))
    .map((field) => [field.id, entryOf(field)]);
  sessionStorage.unsent = JSON.stringify(typed);
}

/** @param {Map<string, Entry>} typed */
function restore(typed) {
  const fields = keptFields().filter((field) => typed.has(field.id));
  for (const field of fields) setEntry(field, typed.get(field.id) ?? "");
  for (const field of fields) {
    field.dispatchEvent(new Event("change", { bubbles: true }));
  }
}

try {
  const typed = new Map(JSON.parse(sessionStorage.unsent ?? "[]"));
  sessionStorage.removeItem("unsent");
  addEventListener("pagehide", store);
  // By then htmx and the page's own scripts are listening for a change.
  if (arrival() === "reload") addEventListener("load", () => restore(typed));
} catch {
  // A browser that refuses storage keeps nothing.
}
