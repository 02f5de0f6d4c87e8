// The one line that says how many answers the server does not yet have.

// An answer that arrives sooner than this is not worth a word.
const PATIENCE_MILLISECONDS = 1000;
// No reply, or a proxy's when the site behind it is stopped.
const NO_SITE = [0, 502, 504];

const line = /** @type {HTMLElement} */ (document.getElementById("waiting"));
const LOSS =
  "Some answers have not reached the site, and would be lost. Sign out?";

let isLate = false;
let timer = 0;

/** @param {import("./queue.js").Queue} queue */
export function showStatus(queue) {
  const count = queue.waiting.length;
  document.body.toggleAttribute("data-waiting", count > 0);
  askBeforeSigningOut(count > 0);
  if (count === 0) {
    clearTimeout(timer);
    [timer, isLate] = [0, false];
  } else {
    timer ||= setTimeout(() => {
      isLate = true;
      showStatus(queue);
    }, PATIENCE_MILLISECONDS);
  }
  const isWorthSaying = count > 0 && (isLate || queue.failing.size > 0);
  line.textContent = isWorthSaying ? sentences(queue).join(" ") : "";
}

/** Signing out clears the device. @param {boolean} isAtStake */
function askBeforeSigningOut(isAtStake) {
  /** @type {NodeListOf<HTMLElement>} */
  const buttons = document.querySelectorAll("[data-sign-out] button");
  for (const { dataset } of buttons) dataset.confirm = isAtStake ? LOSS : "";
}

/** @param {import("./queue.js").Queue} queue */
function sentences({ waiting, failing, isKept }) {
  const { length } = waiting.filter(({ part }) => part !== "lessons");
  const count =
    ["A lesson waiting.", "1 answer waiting."][length] ??
    `${length} answers waiting.`;
  if (failing.size === 0) return [count];
  const advice = isKept ? "Nothing is lost." : "Keep this page open.";
  const cause = [...failing.values()].every((it) => NO_SITE.includes(it))
    ? "The site is out of reach."
    : "The site cannot take answers just now.";
  return [count, cause, advice];
}
