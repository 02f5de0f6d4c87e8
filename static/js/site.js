// What every page runs.
import "./picker.js";
import "./preferences.js";
import "./updates.js";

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
