// In another site's frame the lab stands alone, since no other page may be
// shown there.
const tab = /** @type {HTMLAnchorElement} */ (
  document.querySelector(".tabs a")
);

/** @param {MouseEvent} event */
function openOutsideTheFrame({ target }) {
  const link = /** @type {Element} */ (target).closest("a");
  if (link && !link.pathname.startsWith(tab.pathname)) link.target = "_blank";
}

if (self !== top) {
  document.documentElement.classList.add("framed");
  addEventListener("click", openOutsideTheFrame, true);
}
