// Finding and making the elements that a script draws with.

/** An element that the page is known to have. @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** What a `json_script` holds, if the page has it. @param {string} id */
export function jsonIn(id) {
  return JSON.parse(document.getElementById(id)?.textContent ?? "null");
}

/**
 * A new element. A string among its children stays text.
 * @param {string} tag @param {string} className
 * @param {...(Node | string)} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}
