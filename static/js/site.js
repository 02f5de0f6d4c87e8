// What every page runs.
import "./guard.js";
import "./offline/keeping.js";
import "./outbox/forms.js";
import "./picker.js";
import "./preferences.js";
import "./release.js";
import "./submits.js";
import "./swaps/requests.js";
import "./swaps/results.js";
import "./swaps/swaps.js";
import "./undo.js";
import "./unsent.js";

// On a phone the tabs are one row, and the current one may be past its edge.
const tab = document.querySelector(".tabs [aria-current=page]");
if (tab) tab.parentNode.scrollLeft = tab.offsetLeft - innerWidth / 2;

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-print]")) print();
  const button = target.closest("[data-copy]");
  if (button) copy(button);
});

function copy(button) {
  const source = document.getElementById(button.dataset.copy);
  if (source.select) source.select();
  else getSelection().selectAllChildren(source);
  // A classroom's plain HTTP has no navigator.clipboard.
  if (document.execCommand("copy")) button.lastChild.textContent = "Copied";
}
