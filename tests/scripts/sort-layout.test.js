import assert from "node:assert/strict";
import { test } from "node:test";
import { fitLayout } from "../../static/js/sorting/layout.js";

test("a board in a hidden frame, which has no width, is still laid out", () => {
  const pass = { span: [0, 4], depths: { Left: 2, Right: 2 } };
  const passes = new Map([[1, pass]]);
  const shape = { size: 4, passes, piles: ["Left", "Right"] };
  assert.ok(fitLayout(shape, 0, 0).height > 0);
});
