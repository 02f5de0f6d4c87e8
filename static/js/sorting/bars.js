// A bar for each card, as tall as the card is high: the order at a glance.

import { add, dress, put, setLengths } from "./pieces.js";

export class Bars {
  constructor(root, { heights, piles }) {
    this.root = root;
    root.classList.toggle("has-piles", piles.length > 0);
    this.bars = heights.map((height) => {
      const bar = add(root, "sort-bar");
      bar.style.setProperty("--share", 0.06 + 0.94 * height);
      return bar;
    });
  }

  // Over a single line of cards, each bar stands above its own.
  fit(width, layout) {
    const alone = !layout || layout.row.wraps;
    const pitch = alone ? width / this.bars.length : layout.card.pitch;
    const bar = Math.min(pitch * 0.8, 44);
    const left = (width - pitch * this.bars.length + pitch - bar) / 2;
    this.at = (place) => ({ x: left + place * pitch, y: 0 });
    setLengths(this.root, { bar });
  }

  draw({ cards }) {
    cards.forEach((card, id) => {
      put(this.bars[id], this.at(card.rowPlace));
      dress(this.bars[id], card);
    });
  }
}
