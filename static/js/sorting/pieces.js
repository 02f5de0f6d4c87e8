// Making and placing the elements of a board.

const SYMBOLS = { C: "♣", D: "♦", H: "♥", S: "♠" };

export const calm = matchMedia("(prefers-reduced-motion: reduce)");

export const shortName = (code) => code.slice(0, -1) + SYMBOLS[code.at(-1)];

export function readJson(id) {
  return JSON.parse(document.getElementById(id).textContent);
}

export function add(parent, className, text = "") {
  const element = document.createElement("span");
  element.className = className;
  element.textContent = text;
  return parent.appendChild(element);
}

// The stylesheet's transition does the sliding, and bends it smoothly
// towards a new place if the next step comes before it has arrived.
export function put(element, { x, y }) {
  element.style.transform = `translate(${x}px, ${y}px)`;
}

// For what stays still: each transform adds to the work of every frame.
export function pin(element, { x, y }) {
  Object.assign(element.style, { left: `${x}px`, top: `${y}px` });
}

export function setLengths(element, lengths) {
  for (const [name, pixels] of Object.entries(lengths)) {
    element.style.setProperty(`--${name}`, `${pixels}px`);
  }
}

export function dress(element, card) {
  if (element.dataset.role !== card.role) element.dataset.role = card.role;
  element.classList.toggle("is-lifted", card.pile !== null);
}
