import assert from "node:assert/strict";
import { test } from "node:test";
import { pauseAfter, Queue } from "../../static/js/outbox/queue.js";

const OK = { status: 201 };
const turn = () => new Promise(setImmediate);

function memoryStore() {
  const rows = new Map();
  return {
    rows,
    all: async () => [...rows.values()],
    add: async (answer) => rows.set(answer.key, answer),
    remove: async (keys) => keys.map((key) => rows.delete(key)),
  };
}

/** A page's queue. `reply` plays the server. */
function tab(reply, { store = memoryStore(), player = "ann" } = {}) {
  const log = { sent: [], settled: [], held: [], pauses: [], kept: [] };
  const queue = new Queue({
    player: () => player,
    isOwn: (owner) => owner === player,
    store,
    async send(answer) {
      log.sent.push(answer.key);
      return reply(answer, log.sent.length);
    },
    sleep: async (length) => log.pauses.push(length),
    onSettled: ({ key }, { status }) => log.settled.push(`${key} ${status}`),
    onHeld: ({ status }) => log.held.push(status),
    onChange: () => log.kept.push(queue.isKept),
  });
  async function give(keys, url = "/a") {
    for (const key of keys) queue.add({ key, url, body: {} });
    await turn();
  }
  return { queue, store, give, ...log };
}

const hang = () => new Promise(() => {});

test("a failure is retried with its key before the next answer", async () => {
  const replies = [{ status: 0 }, { status: 500 }, { status: 429 }];
  const page = tab((_, tries) => replies[tries - 1] ?? OK);
  await page.give("xy");
  assert.deepEqual(page.sent, [..."xxxxy"]);
  assert.deepEqual(page.pauses, [500, 1000, 2000]);
  assert.equal(page.store.rows.size, 0);
});

test("the status hears when an answer is safe on the device", async () => {
  const page = tab(hang);
  await page.give("x");
  assert.deepEqual(page.kept, [false, true]);
});

test("the pause has a ceiling, but Retry-After is obeyed", () => {
  assert.equal(pauseAfter(5000), 15_000);
  assert.equal(pauseAfter(1, 60), 60_000);
});

test("one refusal never drops the rest", async () => {
  const page = tab(({ key }) => (key === "y" ? { status: 409 } : OK));
  await page.give("xyz");
  assert.deepEqual(page.settled, ["x 201", "y 409", "z 201"]);
});

test("a stuck route does not hold up another", async () => {
  const page = tab(({ url }) => (url === "/a" ? hang() : OK));
  await page.give("x");
  await page.give("y", "/b");
  assert.deepEqual(page.settled, ["y 201"]);
});

test("only its own player's next page sends what a tab left", async () => {
  const { store, give } = tab(hang);
  await give("xy");
  const [bob, ann] = ["bob", "ann"].map((player) =>
    tab(() => OK, { store, player }),
  );
  for (const { queue } of [bob, ann]) {
    await queue.adopt();
    await queue.flush();
  }
  assert.deepEqual([bob.sent, ann.sent], [[], ["x", "y"]]);
});

test("an ended session keeps every answer", async () => {
  const page = tab(() => ({ status: 409, code: "session_ended" }));
  await page.give("xy");
  assert.deepEqual([page.sent, page.held], [["x"], [409]]);
  assert.equal(page.store.rows.size, 2);
});

test("a tab hears its replies though another tab sent first", async () => {
  let open;
  const line = new Promise((resolve) => {
    open = resolve;
  });
  const first = tab(() => line);
  await first.give("xy");
  const second = tab(() => OK, { store: first.store });
  await second.queue.adopt();
  await second.queue.flush();
  open(OK);
  await turn();
  assert.deepEqual(first.settled, ["x 201", "y 201"]);
  assert.deepEqual(second.settled, first.settled);
});

test("without storage answers still go, and are not called kept", async () => {
  const fail = () => Promise.reject(new Error("Full"));
  const store = { all: fail, add: fail, remove: fail };
  const page = tab(({ key }) => (key === "x" ? OK : hang()), { store });
  await page.queue.adopt();
  await page.give("xy");
  assert.deepEqual(page.settled, ["x 201"]);
  assert.equal(page.queue.isKept, false);
});

test("a visitor's answer is not left for the next visitor", async () => {
  const page = tab(hang, { player: "" });
  await page.give("x");
  assert.deepEqual([page.sent, page.store.rows.size], [["x"], 0]);
});

test("a log goes in batches, which take in what came meanwhile", async () => {
  const bodies = [];
  const page = tab(({ body }, tries) => {
    bodies.push(body);
    return tries === 1 ? { status: 0 } : OK;
  });
  page.queue.add({ key: "l", url: "/a", part: "lessons", body: "lesson" });
  for (let n = 0; n < 600; n += 1) {
    page.queue.add({ key: `${n}`, url: "/a", part: "answers", body: n });
  }
  await turn();
  const [first, second, third] = bodies;
  assert.deepEqual(
    [first, second.lessons],
    [{ lessons: ["lesson"] }, ["lesson"]],
  );
  assert.deepEqual(
    [...second.answers, ...third.answers],
    [...Array(600).keys()],
  );
  assert.deepEqual([bodies.length, page.store.rows.size], [3, 0]);
});
