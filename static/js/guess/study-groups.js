// Turns through a memorise round's groups, by button or by arrow key.
const groups = [...document.querySelectorAll(".study-groups > li")];
const counter = /** @type {Element} */ (document.getElementById("group"));
const [previous, next] = ["previous-group", "next-group"].map(
  (id) => /** @type {HTMLButtonElement} */ (document.getElementById(id)),
);
let shown = 0;

/** @param {number} wanted */
function show(wanted) {
  groups[shown].removeAttribute("aria-current");
  shown = Math.min(Math.max(wanted, 0), groups.length - 1);
  groups[shown].setAttribute("aria-current", "step");
  counter.textContent = String(shown + 1);
  previous.disabled = shown === 0;
  next.disabled = shown === groups.length - 1;
}

previous.addEventListener("click", () => show(shown - 1));
next.addEventListener("click", () => show(shown + 1));
addEventListener("keydown", ({ key }) => {
  if (key === "ArrowLeft") show(shown - 1);
  if (key === "ArrowRight") show(shown + 1);
});
// A reload goes on from the same group.
addEventListener("pagehide", () => {
  history.replaceState({ ...history.state, group: shown }, "");
});
show(history.state?.group ?? 0);
