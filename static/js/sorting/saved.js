// What a tab keeps from page to page: a quiz's answers, and the speed.
// Inside another site's frame, a browser may refuse to keep anything.

/** @param {string} name */
export function recall(name) {
  try {
    return JSON.parse(sessionStorage.getItem(keyFor(name)) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} name @param {unknown} value */
export function save(name, value) {
  try {
    sessionStorage.setItem(keyFor(name), JSON.stringify(value));
  } catch {
    // The page goes on, with what it holds in memory.
  }
}

/** @param {string} name */
function keyFor(name) {
  return `${location.pathname} ${name}`;
}
