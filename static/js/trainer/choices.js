// What to drill and what to recite: in the address, and in the two forms.
import { byId, element } from "../elements.js";

/** @typedef {import("./training.js").Scope} Scope */
/** @typedef {import("./training.js").Kit} Kit */

// These stay chosen from one visit to the next.
const LASTING = ["kinds", "first", "last"];
const CODE = /^(10|[2-9JQKA])[CDHS]$/;

/** @param {string} id */
export const formOf = (id) => /** @type {HTMLFormElement} */ (byId(id));

/** @param {HTMLFormElement} form */
export function queryOf(form) {
  return new URLSearchParams(/** @type {any} */ (new FormData(form)));
}

/** @param {URLSearchParams} query @returns {Scope} */
export function scopeIn(query) {
  return {
    kinds: query.getAll("kinds"),
    cards: codesIn(query),
    first: Number(query.get("first")) || 0,
    last: Number(query.get("last")) || 0,
    practice: Boolean(query.get("practice")),
  };
}

/** Only the server reads other notations. @param {URLSearchParams} query */
export function hasPlainCodes(query) {
  return codesIn(query).every((code) => CODE.test(code));
}

/**
 * The part of a query that stays chosen, or "" if it makes no such choice.
 * @param {URLSearchParams} query
 */
export function lastingPart(query) {
  const kept = [...query].filter(([name]) => LASTING.includes(name));
  return String(new URLSearchParams(kept));
}

/** @param {HTMLFormElement} form @param {URLSearchParams} query */
export function fill(form, query) {
  for (const field of form.querySelectorAll("input")) {
    const values = query.getAll(field.name);
    if (field.type === "checkbox")
      field.checked = values.includes(field.value);
    else field.value = values[0] ?? "";
  }
}

/**
 * Says what is wrong with a form's positions, beside them. With a network
 * and no script, `choose_passage` says the same.
 * @param {HTMLFormElement} form @param {Kit} kit
 */
export function checkRange(form, { cards: { length } }) {
  const query = queryOf(form);
  const first = Number(query.get("first") || 1);
  const last = Number(query.get("last") || length);
  const faults = [
    Math.max(first, last) > length &&
      `This stack has positions 1 to ${length}.`,
    first > last && `Position ${first} comes after ${last}.`,
    first === last && query.has("cut") && "A cut needs at least two cards.",
  ];
  const fault = faults.find(Boolean) || "";
  showFault(form, fault);
  return fault ? null : { first, last };
}

/** Shows the choice in the form and its summary. @param {Kit} kit */
export function showChoice(kit, query = new URLSearchParams(location.search)) {
  const { kinds, cards, first, last } = scopeIn(query);
  const badges = [
    (first || last) && `${first || 1} to ${last || kit.cards.length}`,
    kinds.length > 0 && counted(kinds.length, "kind", "kinds"),
    cards.length > 0 && counted(cards.length, "card", "cards"),
  ];
  byId("chosen").replaceChildren(
    ...badges.flatMap((it) => (it ? [" ", element("span", "badge", it)] : [])),
  );
  fill(formOf("options"), query);
  byId("quarters").hidden = kit.quarters.length === 0;
  byId("quarters").replaceChildren(
    ...[[0, 0], ...kit.quarters].map((range) => quarterLink(query, range)),
  );
}

/** @param {URLSearchParams} query @param {number[]} range */
function quarterLink(query, [first, last]) {
  const link = element("a", "", first ? `${first}–${last}` : "All");
  const [scope, changed] = [scopeIn(query), new URLSearchParams(query)];
  changed.set("first", String(first || ""));
  changed.set("last", String(last || ""));
  link.setAttribute("href", `?${changed}`);
  const isChosen = scope.first === first && scope.last === last;
  link.setAttribute("aria-current", isChosen ? "page" : "false");
  return link;
}

/** @param {HTMLFormElement} form @param {string} fault */
function showFault(form, fault) {
  const line = /** @type {HTMLElement} */ (form.querySelector("[data-fault]"));
  line.textContent = fault;
  line.hidden = !fault;
  line.classList.toggle("error", Boolean(fault));
  if (!fault) return;
  form.closest("details")?.setAttribute("open", "");
  line.scrollIntoView({ block: "center" });
}

/** @param {URLSearchParams} query */
function codesIn(query) {
  return (query.get("cards") ?? "").toUpperCase().match(/[^\s,]+/g) ?? [];
}

/** @param {number} count @param {string} one @param {string} many */
function counted(count, one, many) {
  return `${count} ${count === 1 ? one : many}`;
}
