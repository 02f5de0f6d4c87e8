// The cards themselves: the row, the piles and the travel between them.

import { drawCard } from "../cards.js";
import { pilesByPass } from "./frames.js";
import { fitLayout } from "./layout.js";
import { add, calm, dress, pin, put, setLengths } from "./pieces.js";

const BETWEEN_PASSES = ["split", "done"];
const OPERATIONS = ["compare", "swap", "write"];

function addCard(root, trace, id) {
  const card = add(root, "sort-card");
  const face = add(card, "sort-face");
  face.dataset.marker = trace.marker;
  if (trace.ties[id]) face.dataset.tie = trace.ties[id];
  return card;
}

// Piles overlap in order, and the cards of the step lie over them all.
function heightOf({ role, pile, place }, isMarked) {
  if (OPERATIONS.includes(role)) return 300;
  if (pile !== null) return 2 + place;
  return isMarked ? 200 : 1;
}

export class Cards {
  constructor(root, trace) {
    this.root = root;
    this.codes = trace.cards;
    const slots = add(root, "sort-slots");
    this.slots = this.codes.map((_, n) => add(slots, "sort-slot", n + 1));
    this.trays = add(root, "sort-trays");
    this.divider = add(root, "sort-divider");
    this.cards = this.codes.map((_, id) => addCard(root, trace, id));
    const [size, passes] = [this.cards.length, pilesByPass(trace)];
    this.shape = { size, passes, piles: trace.piles };
  }

  fit(width, height) {
    this.layout = fitLayout(this.shape, width, height);
    const { card, row, height: tall } = this.layout;
    const { width: w, height: h, lift } = card;
    setLengths(this.root, { w, h, lift, tall });
    this.cards.forEach((element, id) => {
      const face = drawCard(this.codes[id], card.plain ? "small" : "");
      element.firstElementChild.replaceChildren(face);
    });
    this.slots.forEach((slot, place) => pin(slot, row.at(place)));
    return this.layout;
  }

  draw({ cards, step }, travel) {
    const trays = this.layout.trays.get(step.pass_number) ?? [];
    this.drawTrays(BETWEEN_PASSES.includes(step.action) ? null : trays);
    this.drawDivider(step.divider);
    cards.forEach((card, id) => {
      const element = this.cards[id];
      put(element, this.pointOf(card, trays));
      dress(element, card);
      element.classList.toggle("is-marked", step.marked === id);
      element.style.zIndex = heightOf(card, step.marked === id);
    });
    this.drawSlots(cards);
    if (travel?.action === "swap" && !calm.matches) this.arc(travel);
  }

  drawSlots(cards) {
    const final = new Set(cards.filter((c) => c.settled).map((c) => c.place));
    this.slots.forEach((slot, place) => {
      slot.classList.toggle("is-final", final.has(place));
    });
  }

  pointOf({ pile, place }, trays) {
    if (pile === null) return this.layout.row.at(place);
    const tray = trays.find(({ name }) => name === pile);
    const { x, y } = tray.offset(place);
    return { x: Math.round(tray.x + x), y: Math.round(tray.y + y) };
  }

  drawDivider(place) {
    this.divider.hidden = place === null;
    if (place !== null) put(this.divider, this.layout.row.at(place));
  }

  drawTrays(trays) {
    if (trays === this.shownTrays) return;
    this.shownTrays = trays;
    this.trays.replaceChildren();
    for (const tray of trays ?? []) {
      const element = add(this.trays, "sort-tray", tray.name);
      put(element, tray);
      setLengths(element, { wide: tray.width, deep: tray.height });
    }
  }

  // Swapped cards pass one above the other, not through each other.
  arc({ cards, duration }) {
    cards.forEach((id, n) => {
      const rise = this.layout.card.height * (n ? -0.34 : 0.34);
      const midway = { translate: `0 ${rise}px`, rotate: `${n ? -5 : 5}deg` };
      this.cards[id].firstElementChild.animate(
        [{ ...midway, offset: 0.5 }],
        { duration, easing: "ease-in-out" },
      );
    });
  }
}
