// What the table looks like after so many of the server's steps.

// Replaying from the start takes well under a millisecond, so going back,
// going on and scrubbing are all the same thing.
export function frameAt(trace, position) {
  const cards = trace.heights.map((_, place) => ({
    pile: null, place, rowPlace: place, settled: false,
  }));
  for (let n = 0; n < position; n++) apply(trace.steps[n], cards);
  const step = trace.steps[position - 1] ?? opening(cards.length);
  cards.forEach((card, id) => { card.role = roleOf(id, card, step); });
  return { cards, step, position };
}

function apply(step, cards) {
  for (const { card, pile, place } of step.moves) {
    Object.assign(cards[card], { pile, place });
    if (pile === null) cards[card].rowPlace = place;
  }
  for (const card of step.settled) cards[card].settled = true;
}

function opening(size) {
  return {
    action: "start", line: null, cards: [], moves: [], marked: null,
    divider: null, pass_number: 0, span: [0, size],
    comparisons: 0, swaps: 0, writes: 0,
  };
}

function roleOf(id, card, step) {
  if (step.cards.includes(id)) {
    return step.action === "remark" ? "mark" : step.action;
  }
  if (step.marked === id && !card.settled) return "mark";
  if (card.settled) return "settled";
  const [low, high] = step.span;
  return card.rowPlace >= low && card.rowPlace < high ? "idle" : "waiting";
}

// For each pass that uses piles: its span, and how deep each pile gets.
export function pilesByPass(trace) {
  const passes = new Map();
  for (const { pass_number: number, span, moves } of trace.steps) {
    for (const { pile, place } of moves) {
      if (pile === null) continue;
      if (!passes.has(number)) passes.set(number, { span, depths: {} });
      passes.get(number).depths[pile] = place + 1;
    }
  }
  return passes;
}
