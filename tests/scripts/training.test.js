import assert from "node:assert/strict";
import { test } from "node:test";
import { Training } from "../../static/js/trainer/training.js";

const ALL = { kinds: [], cards: [], first: 0, last: 0, practice: false };
const ids = (questions) =>
  questions
    .map(({ id }) => id)
    .sort()
    .join(" ");

function question(id, first, last, kind = "next_card") {
  const scheduled = kind === "next_card";
  return { id, kind, card: id, first, last, scheduled };
}

function begin(scope = {}) {
  const kit = {
    questions: [
      question("a", 1, 1),
      question("b", 2, 2),
      question("x", 1, 2, "distance"),
    ],
    schedule: {},
    new_standing: { taught: true, learned: false, streak_needed: 2, wait: 0 },
    waits: [1, 7],
    exercise_kinds: ["distance", "pick_peg"],
  };
  const clock = { day: "2030-01-31" };
  const training = new Training(kit, { ...ALL, ...scope }, () => clock.day);
  const [first] = kit.questions;
  const mark = (...ways) =>
    ways.map((way) => {
      training.mark(first, way !== "miss", way === "slow");
      return training.isDue(first);
    });
  return { training, clock, mark };
}

test("a new question needs two right answers in a row", () => {
  const { training, mark } = begin();
  assert.deepEqual(training.teach([1]), ["a"]);
  assert.deepEqual([training.answersLeft, training.newPositions], [2, [2]]);
  assert.deepEqual(mark("right", "miss", "slow", "right"), [
    true,
    true,
    true,
    false,
  ]);
  assert.equal(training.nextDueOn, "2030-02-01");
});

test("day after day, it waits as long as the kit says", () => {
  const { training, clock, mark } = begin();
  training.teach([1]);
  mark("right", "right");
  for (const due of ["2030-02-08", "2030-02-15"]) {
    clock.day = training.nextDueOn;
    mark("right", "right");
    assert.equal(training.nextDueOn, due);
  }
});

test("after a miss, a learned question needs one quick answer or two slow", () => {
  const { training, mark } = begin();
  training.teach([1]);
  mark("right", "right");
  assert.deepEqual(mark("miss", "right"), [true, false]);
  assert.deepEqual(mark("miss", "slow", "slow"), [true, true, false]);
});

test("a miss before the lesson is due, and still gets its lesson", () => {
  const { training, mark } = begin();
  assert.deepEqual(mark("right", "miss"), [false, true]);
  assert.deepEqual(training.newPositions, [1, 2]);
});

test("an exercise is asked by name, within its range, as practice", () => {
  const kinds = ["distance"];
  assert.equal(ids(begin().training.questions), "a b");
  assert.equal(ids(begin({ kinds, first: 2 }).training.questions), "");
  const { training } = begin({ kinds });
  assert.deepEqual(
    [ids(training.forPractice), training.isPractice],
    ["x", true],
  );
});

test("naming an exercise is practice, though the stack has none of it", () => {
  const isPractice = (...kinds) => begin({ kinds }).training.isPractice;
  assert.equal(isPractice("next_card", "pick_peg"), true);
  assert.equal(isPractice("next_card"), false);
});

test("practice keeps to what was taught, and to cards asked for", () => {
  for (const [scope, asked] of [
    [{}, "a"],
    [{ cards: ["a", "b"] }, "a b"],
    [{ last: 2 }, "a b"],
  ]) {
    const { training } = begin(scope);
    training.teach([1]);
    assert.equal(ids(training.forPractice), asked);
  }
});
