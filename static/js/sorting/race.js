// Several boards under one player, whose position is the tick.

import { Board } from "./board.js";
import { readJson } from "./pieces.js";
import { Player } from "./player.js";
import { roomFor } from "./room.js";

const root = document.getElementById("player");
const narration = root.querySelector(".sort-narration");
const opening = narration.textContent;
const elements = [...root.querySelectorAll(".sort-lane")];
const rows = () => new Set(elements.map((lane) => lane.offsetTop)).size;

const lanes = readJson("traces").map((trace, n) => ({
  element: elements[n],
  name: elements[n].querySelector("h2 span").textContent,
  ticks: Number(elements[n].dataset.operations),
  positions: positionsByTick(trace.steps),
  board: new Board(elements[n], trace, () => roomFor(root, rows())),
}));

// The step that brings the count to a tick is the one to show at it.
function positionsByTick(steps) {
  const positions = [0];
  steps.forEach(({ comparisons, swaps, writes }, n) => {
    positions[comparisons + swaps + writes] ??= n + 1;
  });
  positions[positions.length - 1] = steps.length;
  return positions;
}

function draw(tick, duration) {
  for (const { board, positions, ticks } of lanes) {
    const position = positions[Math.min(tick, ticks)];
    if (position !== board.frame.position) board.show(position, duration);
  }
}

function tell(tick) {
  for (const { element, board, ticks } of lanes) {
    board.count();
    element.classList.toggle("is-home", tick >= ticks);
  }
  const home = lanes.filter(({ ticks }) => tick >= ticks);
  document.getElementById("result").hidden = home.length < lanes.length;
  const text = home.length ? report(home) : opening;
  if (narration.textContent !== text) narration.textContent = text;
}

function report(home) {
  const winners = home.filter(({ element }) => "wins" in element.dataset);
  const names = new Intl.ListFormat("en").format(winners.map((w) => w.name));
  const tick = winners[0].ticks;
  if (winners.length > 1) return `${names} tie for first, at tick ${tick}.`;
  return `${names} wins, at tick ${tick}.`;
}

new Player(root, { draw, tell }).start();
