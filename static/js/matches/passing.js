// The pass-and-play table: its clock, the bots' runs, and no card left behind.
import { runClock } from "./clock.js";
import { replayRuns } from "./replay.js";

const match = /** @type {HTMLElement} */ (document.getElementById("match"));

runClock(match);
replayRuns(match);
// Back may show the page as it was left, until it has reloaded.
addEventListener("pagehide", () => match.querySelector("#lifted")?.remove());
