// How a recital went, card by card.
import { drawCard } from "../cards.js";
import { byId, element } from "../elements.js";
import { numberRight } from "./recital.js";

/** @param {import("./recital.js").Recital} recital */
export function drawSummary(recital) {
  const { cards, named, positions, milliseconds } = recital;
  const right = numberRight(recital);
  const seconds = milliseconds / 1000;
  byId("recited").textContent = `You got ${right} of ${cards.length}`;
  byId("recital-time").textContent = `${Math.round(seconds)} s`;
  byId("recital-pace").textContent =
    `${(seconds / cards.length).toFixed(1)} s`;
  byId("drill-misses").hidden = right === cards.length;
  byId("recital-cards").replaceChildren(
    ...cards.map((card, at) => drawStep(card, named[at], positions[at])),
  );
}

/** @param {string} card @param {string} named @param {number} position */
function drawStep(card, named, position) {
  const isRight = card === named;
  const words = element(
    "span",
    "visually-hidden",
    isRight ? "Right" : "You said",
  );
  const mark = isRight
    ? element("span", "good", words, " ✓")
    : element("span", "bad", words, ` ✗ ${named}`);
  const place = element("span", "", String(position));
  return element("li", "", drawCard(card, "small"), place, mark);
}
