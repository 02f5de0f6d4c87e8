// The row again, as the binary tree that heap sort sees in it.

import { add, dress, put, setLengths, shortName } from "./pieces.js";

const [LEAST_NODE, MOST_NODE] = [28, 64];

export class Tree {
  constructor(root, codes) {
    this.root = root;
    this.edges = codes.slice(1).map(() => add(root, "sort-edge"));
    this.nodes = codes.map((code) => {
      const suit = `suit-${code.at(-1)}`;
      return add(root, `sort-node ${suit}`, shortName(code));
    });
  }

  // Returns the height that it takes: none where nodes would not read.
  fit(width, height) {
    const size = this.nodes.length;
    const [leaves, levels] = [Math.ceil(size / 2), depthOf(size - 1) + 1];
    const pitch = Math.min(width / leaves, 160);
    const least = Math.max(LEAST_NODE, 52 - 4 * levels);
    const tallest = Math.max(least, height / levels / 1.2);
    const node = Math.floor(Math.min(pitch * 0.95, tallest, MOST_NODE));
    this.root.hidden = node < LEAST_NODE;
    this.points = pointsFor(size, (width - leaves * pitch) / 2, pitch, node);
    this.edges.forEach((edge, n) => this.join(edge, n + 1));
    const tall = this.root.hidden ? 0 : levels * node * 1.2;
    setLengths(this.root, { node, tall });
    return tall;
  }

  join(edge, child) {
    const [from, to] = [this.points[(child - 1) >> 1], this.points[child]];
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    put(edge, from);
    edge.style.transform += ` rotate(${Math.atan2(dy, dx)}rad)`;
    edge.style.width = `${Math.hypot(dx, dy)}px`;
  }

  draw({ cards }) {
    cards.forEach((card, id) => {
      put(this.nodes[id], this.points[card.place]);
      dress(this.nodes[id], card);
      this.edges[card.place - 1]?.classList.toggle("is-cut", card.settled);
    });
  }
}

const depthOf = (place) => Math.floor(Math.log2(place + 1));

// Leaves stand evenly from left to right, and parents over their children.
function pointsFor(size, left, pitch, node) {
  const points = [];
  let leaves = 0;
  const visit = (place) => {
    const below = [2 * place + 1, 2 * place + 2].filter((n) => n < size);
    const xs = below.length
      ? below.map(visit)
      : [left + (leaves++ + 0.5) * pitch];
    const x = (xs[0] + xs.at(-1)) / 2;
    points[place] = { x, y: (depthOf(place) + 0.6) * node * 1.2 };
    return x;
  };
  visit(0);
  return points;
}
