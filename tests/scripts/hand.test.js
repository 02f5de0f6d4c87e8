import assert from "node:assert/strict";
import { test } from "node:test";
import { Hand } from "../../static/js/guess/hand.js";

const questions = (ids) => [...ids].map((id) => ({ id }));
const drill = (ids, left) => ({
  questions: questions(ids),
  answers_left: left,
});
const drawn = (hand, count = hand.size) =>
  Array.from({ length: count }, () => hand.draw().id).join("");

test("what the server offers comes first, and is not doubled", () => {
  const hand = new Hand(questions("abcabc"));
  hand.follow(drill("cb", 6), []);
  assert.equal(drawn(hand), "cbaabc");
});

test("a late reply does not bring back what was answered since", () => {
  const hand = new Hand(questions("cd"));
  hand.follow(drill("abd", 4), ["a", "b"]);
  assert.equal(drawn(hand), "dc");
});

test("a miss comes back", () => {
  const hand = new Hand(questions("b"));
  hand.follow(drill("ba", 2), []);
  assert.equal(drawn(hand), "ba");
});

test("what another tab has settled is dropped", () => {
  const hand = new Hand(questions("abcd"));
  hand.follow(drill("d", 1), []);
  assert.equal(drawn(hand), "d");
});

test("an answer that an earlier page left stands for one asking", () => {
  const hand = new Hand(questions("abab"));
  hand.discard(["a", "z"]);
  assert.equal(drawn(hand), "bab");
});

test("practice never runs out", () => {
  const hand = new Hand(questions("ab"), true);
  hand.discard(["a"]);
  hand.follow(drill("b", 0), []);
  assert.equal(drawn(hand, 5), "babab");
});
