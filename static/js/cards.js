// Draws a card from its code, as the {% card %} tag does on the server.
const SVG = "http://www.w3.org/2000/svg";
const RANKS = { J: "Jack", Q: "Queen", K: "King", A: "Ace" };
const SUITS = { C: "Clubs", D: "Diamonds", H: "Hearts", S: "Spades" };

export function cardName(code) {
  const rank = code.slice(0, -1);
  return `${RANKS[rank] ?? rank} of ${SUITS[code.at(-1)]}`;
}

/** A face, or the back for null. Size: "tiny", "small", "large" or none. */
export function drawCard(code, size = "") {
  const card = document.createElementNS(SVG, "svg");
  const suit = code ? `suit-${code.at(-1)}` : "";
  card.setAttribute("class", `card ${suit} ${size}`);
  card.setAttribute("viewBox", "0 0 250 350");
  card.setAttribute("role", "img");
  card.setAttribute("aria-label", code ? cardName(code) : "Face-down card");
  card.append(face(code, size));
  return card;
}

function face(code, size) {
  const small = size === "tiny" || size === "small" ? "-small" : "";
  const symbol = code ? code + small : "back";
  const use = document.createElementNS(SVG, "use");
  const { faces } = document.documentElement.dataset;
  use.setAttribute("href", `${faces}#${symbol}`);
  return use;
}
