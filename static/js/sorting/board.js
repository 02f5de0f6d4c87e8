// One run on the felt: its bars, cards, tree and counters.

import { Bars } from "./bars.js";
import { Cards } from "./cards.js";
import { frameAt } from "./frames.js";
import { Tree } from "./tree.js";

export class Board {
  // `room()` is how many pixels of height the cards and tree may take.
  constructor(root, trace, room) {
    Object.assign(this, { root, trace, room, frame: frameAt(trace, 0) });
    const part = (name) => root.querySelector(`.sort-${name}`);
    this.bars = new Bars(part("bars"), trace);
    this.cards = part("cards") && new Cards(part("cards"), trace);
    this.tree = part("tree") && new Tree(part("tree"), trace.cards);
    this.counters = [...root.querySelectorAll("[data-count]")];
    this.fit();
    this.refitOnResize();
  }

  refitOnResize() {
    let width = innerWidth;
    // A phone's address bar changes the height as it scrolls: let it.
    addEventListener("resize", () => {
      if (!this.root.clientWidth) return;
      if (innerWidth !== width || matchMedia("(hover)").matches) this.fit();
      width = innerWidth;
    });
    document.addEventListener("fullscreenchange", () => this.fit());
  }

  fit() {
    if (!this.root.isConnected) return;
    const [width, height] = [this.bars.root.clientWidth, this.room()];
    const taken = this.tree?.fit(width, height * 0.55) ?? 0;
    this.bars.fit(width, this.cards?.fit(width, height - taken));
    this.show(this.frame.position, 0);
  }

  show(position, duration) {
    const taken = duration && this.stepBetween(this.frame.position, position);
    this.frame = frameAt(this.trace, position);
    this.root.style.setProperty("--travel", `${duration}ms`);
    this.bars.draw(this.frame);
    this.tree?.draw(this.frame);
    this.cards?.draw(this.frame, taken ? { ...taken, duration } : null);
  }

  count() {
    for (const counter of this.counters) {
      counter.textContent = this.frame.step[counter.dataset.count];
    }
  }

  stepBetween(one, other) {
    if (Math.abs(one - other) !== 1) return null;
    return this.trace.steps[Math.min(one, other)];
  }
}
