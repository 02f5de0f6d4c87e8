// Reads and writes what the player has put in a field, whatever its kind.

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Field */
/** @typedef {string | boolean} Entry */

const FIELDS = "input:not([type=hidden], [type=file]), textarea, select";

/** @param {ParentNode} scope @returns {Map<Field, Entry>} */
export function entriesIn(scope) {
  const found = /** @type {Field[]} */ ([...scope.querySelectorAll(FIELDS)]);
  return new Map(found.map((field) => [field, entryOf(field)]));
}

/** @param {Field} field */
export function entryOf(field) {
  return isTick(field) ? field.checked : field.value;
}

/** What the server drew in the field. @param {Field} field */
export function drawnEntryOf(field) {
  if (field instanceof HTMLSelectElement) {
    const options = [...field.options];
    return (options.find((one) => one.defaultSelected) ?? options[0])?.value;
  }
  const { defaultValue } = field;
  return isTick(field) ? field.defaultChecked : defaultValue;
}

/** @param {Field} field @param {Entry} entry */
export function setEntry(field, entry) {
  Object.assign(field, { [isTick(field) ? "checked" : "value"]: entry });
}

/** @param {Field} field @returns {field is HTMLInputElement & {type: "radio"}} */
function isTick(field) {
  return field.type === "checkbox" || field.type === "radio";
}
