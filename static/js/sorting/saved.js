// What a tab keeps from page to page: a quiz's answers, and the speed.
// Inside another site's frame, a browser may refuse to keep anything.

/** @param {string} name @param {string} scope By default, this page. */
export function recall(name, scope = location.pathname) {
  try {
    return JSON.parse(sessionStorage.getItem(`${scope} ${name}`) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} name @param {unknown} value @param {string} scope */
export function save(name, value, scope = location.pathname) {
  try {
    sessionStorage.setItem(`${scope} ${name}`, JSON.stringify(value));
  } catch {
    // The page goes on, with what it holds in memory.
  }
}
