/** Fits each card's text to its paper, which only a browser can measure. */

const LEAST_FIT = 0.2;
const MOST_FIT = 1.1;
const HALVINGS = 7;
const SMALL_TYPE = 8; // In pixels, which is 6 pt.

const cards = /** @type {HTMLElement[]} */ ([
  ...document.querySelectorAll(".print-slot .trading-card"),
]);

/** @param {number[]} fits */
function scale(fits) {
  for (const [n, card] of cards.entries()) {
    card.style.setProperty("--fit", String(fits[n]));
  }
}

/** @param {HTMLElement} card */
function overflows(card) {
  return (
    card.scrollHeight > card.clientHeight ||
    card.scrollWidth > card.clientWidth
  );
}

/** Bisects for all the cards at once, so that each step is one layout. */
function fitCards() {
  let fits = cards.map(() => LEAST_FIT);
  for (let n = 1; n <= HALVINGS; n++) {
    const tried = fits.map((fit) => fit + (MOST_FIT - LEAST_FIT) / 2 ** n);
    scale(tried);
    fits = fits.map((fit, at) => (overflows(cards[at]) ? fit : tried[at]));
  }
  scale(fits);
}

/** @param {HTMLElement} card */
function hasSmallType(card) {
  return Number.parseFloat(getComputedStyle(card).fontSize) < SMALL_TYPE;
}

fitCards();
const warning = document.getElementById("small-type");
if (warning) warning.hidden = !cards.some(hasSmallType);

// A printer's text can be a little wider than a screen's.
matchMedia("print").addEventListener("change", fitCards);

const choices = document.forms.namedItem("print-choices");
// A click and not a change, so that a choice that was lost can be made again.
choices?.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLInputElement) choices.requestSubmit();
});
// After Back, the fields would show the choice that left the page.
addEventListener("pageshow", () => choices?.reset());
