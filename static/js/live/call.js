// Takes a pupil to their class's live quiz. One who leaves it is let be until
// its next step, and has a link meanwhile.
import { recall, save } from "../sorting/saved.js";
import { follow } from "./pulse.js";

const PAUSE_MILLISECONDS = 1000;
const FINISHED = "finished"; // How `live_stamp` ends a finished quiz's stamp.

for (const call of document.querySelectorAll("live-call")) {
  const url = call.getAttribute("pulse") ?? "";
  follow(url, PAUSE_MILLISECONDS, (stamp) => {
    const isRunning = stamp !== "" && !stamp.endsWith(FINISHED);
    call.toggleAttribute("hidden", !isRunning);
    if (!isRunning || recall("called", url) === stamp) return;
    save("called", stamp, url);
    call.querySelector("a")?.click();
  });
}
