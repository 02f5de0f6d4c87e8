// Times the study on the device, so that the network's delay is no part of it.
const LONGEST_LOAD_MILLISECONDS = 30_000;

const clock = document.getElementById("clock");
const form = document.getElementById("study");
const start = firstShown();
const elapsed = () => Math.max(Date.now() - start, 0);

// A reload or a second tab goes on from when the cards were first on show.
function firstShown() {
  const age = clock.dataset.seconds * 1000;
  // A round older than any page load was begun on another device.
  const now = Date.now() - (age > LONGEST_LOAD_MILLISECONDS ? age : 0);
  try {
    const { round, at } = JSON.parse(localStorage.study ?? "{}");
    if (round === form.action) return at;
    localStorage.study = JSON.stringify({ round: form.action, at: now });
    return now;
  } catch {
    return Date.now() - age; // Without storage, the server's clock counts.
  }
}

function tick() {
  if (form.matches("[aria-busy]")) return;
  const seconds = Math.floor(elapsed() / 1000);
  const rest = String(seconds % 60).padStart(2, "0");
  clock.textContent = `${Math.floor(seconds / 60)}:${rest}`;
}

tick();
setInterval(tick, 250);
form.addEventListener("submit", () => {
  form.elements.milliseconds.value = Math.round(elapsed());
});
// Enter stops the clock, and a long deck still opens at its top.
document.getElementById("recall").focus({ preventScroll: true });
