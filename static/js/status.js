// The one way to say what happened, what went wrong, and that we are busy.
export const OFFLINE = "The connection is lost. Check it, then try again.";

let waits = 0;

export function announce(text) {
  const line = document.createElement("p");
  line.textContent = text;
  document.getElementById("announcer").replaceChildren(line);
}

export function showTrouble(text) {
  document.getElementById("trouble").textContent = text;
}

/** Counts a wait in (1) or out (-1). */
export function working(change) {
  waits += change;
  document.body.classList.toggle("working", waits > 0);
}
