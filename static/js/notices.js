// Notices that float over the top of the page, so they are always in view.
import { element } from "./elements.js";

/** @typedef {{label: string, run: () => void}} Action */

const tray = /** @type {HTMLElement} */ (document.getElementById("notices"));

/**
 * Shows a sentence until the player's next action. Each sentence shows once.
 * @param {string} text
 * @param {string} level "success", "warning" or "error".
 * @param {Action} [action]
 */
export function showNotice(text, level, action) {
  const notice = element("p", `notice ${level}`, text);
  if (action) notice.append(buttonFor(action, notice));
  for (const shown of [...tray.children]) {
    if (shown.firstChild?.textContent === text) shown.remove();
  }
  tray.append(notice);
  return notice;
}

/** Says why the page cannot go on, and offers a reload. @param {string} text */
export function showStale(text) {
  const reload = { label: "Reload", run: () => location.reload() };
  showNotice(text, "error", reload);
}

/**
 * Shows the messages that a view raised during a partial update.
 * @param {string | null} header The answer's Page-Messages.
 */
export function showMessages(header) {
  for (const { text, level } of JSON.parse(header ?? "[]")) {
    showNotice(text, level);
  }
}

/** @param {Action} action @param {HTMLElement} notice */
function buttonFor({ label, run }, notice) {
  const button = element("button", "button", label);
  button.addEventListener("click", () => {
    notice.remove();
    run();
  });
  return button;
}

/** A notice with a button stays until it is used. @param {Event} event */
function dismiss({ target, isTrusted }) {
  if (!isTrusted || /** @type {Element} */ (target).id === "guard") return;
  for (const notice of [...tray.children]) {
    if (!notice.querySelector("button")) notice.remove();
  }
}

/** A page that opens scrolled has its messages above the screen. */
function floatPassedMessages() {
  for (const message of document.querySelectorAll("main > [role=status]")) {
    const isInView = message.getBoundingClientRect().top >= 0;
    if (isInView || message.matches(".floated")) continue;
    showNotice(message.textContent ?? "", message.classList[1]);
    message.classList.add("floated");
  }
}

addEventListener("pageshow", () => setTimeout(floatPassedMessages));
addEventListener("click", dismiss, true);
addEventListener("input", dismiss, true);
