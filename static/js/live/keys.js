// Presses the button that names a key in aria-keyshortcuts. A clicker sends
// Page Down or an arrow.

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key === " " ? "Space" : event.key;
  const target = /** @type {Element} */ (event.target);
  const isOwn = key === "Space" || key === "Enter";
  if (target.closest(isOwn ? "a, button, dialog" : "dialog")) return;
  const button = buttonFor(key);
  if (!button) return;
  event.preventDefault();
  if (!event.repeat) button.click();
}

/** @param {string} key */
function buttonFor(key) {
  /** @type {NodeListOf<HTMLElement>} */
  const buttons = document.querySelectorAll("main [aria-keyshortcuts]");
  const keysOf = (/** @type {Element} */ button) =>
    button.getAttribute("aria-keyshortcuts")?.split(" ");
  return [...buttons].find((button) => keysOf(button)?.includes(key));
}

/** @param {MouseEvent} event */
function onClick({ target }) {
  const button = /** @type {HTMLElement} */ (target).closest("button");
  if (!button?.matches("[data-full-screen]")) return;
  button.blur(); // So that Space goes on with the quiz.
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen?.();
}

document.addEventListener("keydown", onKey);
document.addEventListener("click", onClick);
