// Keeps a second click, a held key or a late Enter off what has just been
// drawn. A shield covers only the spot last pressed, so other taps are free.
// This module imports nothing, since it runs before a page is first painted.
const UNSEEN_MILLISECONDS = 350;
const MOUSE_SPOT = 12;
const FINGER_SPOT = 40;

/** @typedef {{x: number, y: number, size: number}} Spot */
/** @typedef {{spot?: Spot, target?: Node, outdated?: boolean}} Press */

/** The last press. It has no spot if it was a key. @type {Press | null} */
let press = null;
let timer = 0;

const shield = document.createElement("div");
shield.id = "guard";
// A press on the shield must neither move the focus nor select text.
shield.addEventListener("mousedown", (event) => event.preventDefault());

/** Says that the control last pressed now stands for something new. */
export function redrawn() {
  if (!press) return;
  press.outdated = true;
  const { x, y, size } = press.spot ?? { x: 0, y: 0, size: 0 };
  const [left, top] = [`${x - size / 2}px`, `${y - size / 2}px`];
  Object.assign(shield.style, { left, top, width: `${size}px` });
  (document.fullscreenElement ?? document.body).append(shield);
  clearTimeout(timer);
  timer = setTimeout(() => shield.remove(), UNSEEN_MILLISECONDS);
}

/** @param {Press | null} next */
function note(next) {
  press = next;
  shield.remove();
}

/** @param {PointerEvent} event */
function onPointer({ target, clientX: x, clientY: y, pointerType }) {
  if (target === shield) return;
  const size = pointerType === "mouse" ? MOUSE_SPOT : FINGER_SPOT;
  note({ spot: { x, y, size }, target: /** @type {Node} */ (target) });
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (!event.isTrusted) return;
  if (isEcho(event)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (!event.repeat) {
    note({ target: /** @type {Node} */ (event.target) });
  }
}

/**
 * Whether a key belongs to what was on show before the last redraw.
 * @param {KeyboardEvent} event
 */
function isEcho({ key, repeat, target }) {
  if (!press?.outdated || press.spot) return false;
  const isTyping = /** @type {Element} */ (target).matches(":read-write");
  if (key !== "Enter" && isTyping) return false;
  const onward = `[data-onward][aria-keyshortcuts~="${CSS.escape(key)}"]`;
  const activates =
    key === "Enter" || key === " " || document.querySelector(onward) !== null;
  const answers = activates || key.length === 1;
  return repeat ? answers : activates && shield.isConnected;
}

/** The last press outlives its page, to guard the page that it opens. */
function handOver() {
  if (press) sessionStorage.press = JSON.stringify({ spot: press.spot });
}

function takeOver() {
  note(JSON.parse(sessionStorage.press ?? "null"));
  sessionStorage.removeItem("press");
  redrawn();
}

addEventListener("pointerdown", onPointer, true);
addEventListener("keydown", onKey, true);
// Someone who has typed into a box has seen it.
addEventListener("beforeinput", () => press?.outdated && note(null), true);
addEventListener("htmx:afterSwap", () => {
  if (press?.target?.isConnected === false) redrawn();
});
try {
  takeOver();
  addEventListener("pagehide", handOver);
  addEventListener("pageshow", ({ persisted }) => persisted && takeOver());
} catch {
  // A browser that refuses storage is still guarded within each page.
}
