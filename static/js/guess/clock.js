// Shows the study time. The server's clock is the one that counts.
const clock = document.getElementById("clock");
const start = performance.now() - clock.dataset.seconds * 1000;

function tick() {
  const seconds = Math.floor((performance.now() - start) / 1000);
  const rest = String(seconds % 60).padStart(2, "0");
  clock.textContent = `${Math.floor(seconds / 60)}:${rest}`;
}

tick();
setInterval(tick, 250);
// Enter stops the clock, and a long deck still opens at its top.
document.getElementById("recall").focus({ preventScroll: true });
// Going back must not show a stored copy of the cards face up.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
