// Reads one of the site's error pages.

/**
 * The refusal's code and sentence. A proxy's own page has neither.
 * @param {string} html
 */
export function refusalIn(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  /** @type {HTMLElement | null} */
  const line = page.querySelector("[data-refusal]");
  return {
    code: line?.dataset.refusal,
    detail: line?.textContent ?? undefined,
  };
}
