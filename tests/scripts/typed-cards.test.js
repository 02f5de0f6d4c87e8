import assert from "node:assert/strict";
import { test } from "node:test";
import { withoutLastCard } from "../../static/js/typed-cards.js";

const TAKEN_BACK = {
  AhKhQhJh9h: "AhKhQhJh",
  Ah10h: "Ah",
  "AS 10H ": "AS ",
  "2C queen of hearts": "2C ",
  "A♠K♥": "A♠",
  "AS banana": "AS ",
  "QQ, AKs": "QQ, ",
  "": "",
};

for (const [text, left] of Object.entries(TAKEN_BACK)) {
  test(`taking back from "${text}" leaves "${left}"`, () => {
    assert.equal(withoutLastCard(text), left);
  });
}
