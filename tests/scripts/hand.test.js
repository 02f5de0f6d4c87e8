import assert from "node:assert/strict";
import { test } from "node:test";
import { Hand } from "../../static/js/trainer/hand.js";

const question = (letters) => ({ terms: [...letters] });
const handOf = (names, random) =>
  new Hand(names.split(" ").map(question), random);

function drawAll(hand) {
  const drawn = [];
  for (let one = hand.draw(); one; one = hand.draw()) {
    drawn.push(one.terms.join(""));
  }
  return drawn.join(" ");
}

test("questions come in the server's order", () => {
  assert.equal(drawAll(handOf("a b c")), "a b c");
});

test("a question waits if the one before gives it away", () => {
  assert.equal(drawAll(handOf("a1 1a b2 2b")), "a1 b2 1a 2b");
});

test("a miss comes back after three others, or at once if alone", () => {
  for (const [names, rest] of [
    ["a b c d e", "b c d a e"],
    ["a", "a"],
  ]) {
    const hand = handOf(names);
    hand.repeatSoon(hand.draw());
    assert.equal(drawAll(hand), rest);
  }
});

test("a right answer's repeat falls in the back half", () => {
  for (const [chance, rest] of [
    [0, "b c a d e"],
    [0.99, "b c d e a"],
  ]) {
    const hand = handOf("a b c d e", () => chance);
    hand.repeatLater(hand.draw());
    assert.equal(drawAll(hand), rest);
  }
});
