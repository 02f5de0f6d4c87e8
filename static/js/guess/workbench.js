// Slides the cards through the orders that the server worked out.
import { jsonIn } from "../elements.js";
import { reveal } from "../swaps/reveal.js";

const SLIDE_MILLISECONDS = 280;
// A long run of steps leaves out the pauses, or it would take a minute.
const PAUSE_MILLISECONDS = 220;
const MOST_PAUSED_STEPS = 10;

/** The order at the start and after each step. @returns {string[][]} */
function readFrames() {
  return jsonIn("frames").map((/** @type {string} */ row) => row.split(" "));
}

/** @param {string[][]} orders Ending with the order that is drawn. */
function play(orders) {
  const spread = /** @type {Element} */ (document.querySelector(".spread"));
  reveal(spread);
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const slots = [...spread.children].map((li) => li.getBoundingClientRect());
  const steps = orders.length - 1;
  const pause = steps > MOST_PAUSED_STEPS ? 0 : PAUSE_MILLISECONDS;
  const duration = steps * (SLIDE_MILLISECONDS + pause);
  const share = SLIDE_MILLISECONDS / duration;
  spread.querySelectorAll(".card").forEach((card, home) => {
    const code = orders[steps][home];
    const path = orders.map((order) => slots[order.indexOf(code)]);
    card.animate(keyframes(path, share), duration);
  });
}

/**
 * A card rests in each slot of its path, then slides to the next.
 * @param {DOMRect[]} path @param {number} share One slide's part of the time.
 */
function keyframes(path, share) {
  const steps = path.length - 1;
  const home = path[steps];
  return path.flatMap(({ x, y }, step) => {
    const translate = `${x - home.x}px ${y - home.y}px`;
    const leaves = step / steps;
    const arrives = step ? Math.min((step - 1) / steps + share, leaves) : 0;
    return [
      { translate, offset: arrives },
      { translate, offset: leaves, easing: "ease-in-out" },
    ];
  });
}

let shown = readFrames();

// The new order is drawn at once, so no tap waits for the motion.
addEventListener("htmx:afterRequest", () => {
  const [before, now] = [shown, readFrames()];
  shown = now;
  if (now.length > before.length) play(now.slice(before.length - 1));
  if (now.length < before.length) {
    play([before[before.length - 1], now[now.length - 1]]);
  }
});

document.addEventListener("click", ({ target }) => {
  if (/** @type {Element} */ (target).closest("#replay")) play(shown);
});
