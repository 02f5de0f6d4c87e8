// Whom this device's last live page was drawn for.

/** @typedef {{player?: string, role?: string, csrf?: string}} Owner */

/** Its name in localStorage. @param {string} root The site's path. */
export const ownerKey = (root) => `owner ${root}`;

/** Nobody, once they have signed out. @param {string} root @returns {Owner} */
export function lastOwner(root) {
  try {
    if (signedOut()) return {};
    return JSON.parse(localStorage.getItem(ownerKey(root)) ?? "{}");
  } catch {
    return {}; // A browser that refuses storage keeps nothing.
  }
}

/** @param {string} root @param {Owner} owner */
export function setOwner(root, owner) {
  localStorage.setItem(ownerKey(root), JSON.stringify(owner));
}

/** The player who has signed out, while their things are still to clear. */
export function signedOut() {
  return document.cookie.match(/(?:^|; )signed_out=([\w-]+)/)?.[1];
}
