// Takes a pupil to their class's live quiz. One who leaves it is let be until
// its next step, and has a link meanwhile.
import { recall, save } from "../sorting/saved.js";
import { follow } from "./pulse.js";

const PAUSE_MILLISECONDS = 1000;

for (const call of document.querySelectorAll("live-call")) {
  const [url, link] = [call.getAttribute("pulse"), call.querySelector("a")];
  follow(url ?? "", PAUSE_MILLISECONDS, (stamp) => {
    const isRunning = stamp !== "" && !stamp.endsWith("finished");
    call.toggleAttribute("hidden", !isRunning);
    if (!isRunning || recall(`called ${url}`) === stamp) return;
    save(`called ${url}`, stamp);
    link?.click();
  });
}
