// The parts of a page with a range grid, which its scripts share.

/** @param {string} id */
export const byId = (id) =>
  /** @type {HTMLInputElement} */ (document.getElementById(id));

export { form } from "./tool-form.js";
export const grid = /** @type {HTMLElement} */ (
  document.querySelector(".range-grid")
);
export const cells = [...grid.querySelectorAll("button")];

/** The box that the grid is showing. */
export const currentBox = () => byId(byId("range-seat").value);
