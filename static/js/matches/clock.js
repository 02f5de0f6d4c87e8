// Counts down the time to pick, from the seconds that the server last sent.
const HURRY_SECONDS = 10;

/** @param {HTMLElement} timer @param {number} passed Seconds since then. */
function draw(timer, passed) {
  const left = Math.max(0, Math.ceil(Number(timer.dataset.seconds) - passed));
  const rest = new Date(left * 1000).toISOString().slice(14, 19);
  const hours = Math.floor(left / 3600);
  timer.textContent = hours ? `${hours}:${rest}` : rest.replace(/^0/, "");
  timer.classList.toggle("bad", left <= HURRY_SECONDS);
}

/** Runs whichever timer is drawn in `match`. @param {Element} match */
export function runClock(match) {
  let drawnAt = performance.now();
  const tick = () => {
    const timer = match.querySelector("[role=timer]");
    const passed = (performance.now() - drawnAt) / 1000;
    if (timer instanceof HTMLElement) draw(timer, passed);
  };
  match.addEventListener("htmx:afterSettle", () => {
    drawnAt = performance.now();
    tick();
  });
  tick();
  setInterval(tick, 250);
}
