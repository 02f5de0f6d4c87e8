import assert from "node:assert/strict";
import { test } from "node:test";
import { countCards, withoutLastCard } from "../../static/js/typed-cards.js";

const TAKEN_BACK = {
  AhKhQhJh9h: "AhKhQhJh",
  Ah10h: "Ah",
  "4d-7s-6s": "4d-7s-",
  "[4d,7s,6s]": "[4d,7s,",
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

const COUNTS = {
  "": 0,
  AhKh10h: 3,
  "A♠ K♥, queen of hearts": 3,
  "2c 7d 9h Js 3s": 5,
  AKs: null,
  "AsKs**": null,
  "TT+": null,
};

for (const [text, count] of Object.entries(COUNTS)) {
  test(`"${text}" counts as ${count}`, () => {
    assert.equal(countCards(text), count);
  });
}

test("counts the cards of a pasted board", () => {
  assert.equal(countCards("[2h 7h 9c] [Td]"), 4);
  assert.equal(countCards("4d-7s-6s|Jd"), 4);
  assert.equal(countCards("A5s-A2s"), null);
});
