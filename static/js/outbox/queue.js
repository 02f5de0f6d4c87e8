// The outbox's rules, with no browser in them: what is sent, when, and again.
//
// Two tabs need no lock. Either may send an answer, each keeps the order, and
// the key makes the server act once and give both the same reply.

/**
 * @typedef {object} Answer
 * @property {string} key Its Idempotency-Key.
 * @property {string} player Who gave it.
 * @property {string} url Where it goes. Answers to one URL keep their order.
 * @property {any} body JSON for the API, or an encoded form as a string.
 *
 * @typedef {object} Reply
 * @property {number} status The HTTP status, or 0 if nothing came back.
 * @property {any} [data] The API's JSON, or a page's HTML.
 * @property {string} [code] A refusal's code.
 * @property {string} [detail] A refusal's sentence.
 * @property {number} [retryAfter] In seconds.
 * @property {string} [url] Where the request ended, after any redirect.
 *
 * @typedef {object} Store
 * @property {() => Promise<Answer[]>} all Oldest first.
 * @property {(answer: Answer) => Promise<unknown>} add
 * @property {(key: string) => Promise<unknown>} remove
 *
 * @typedef {object} Surroundings
 * @property {string} player
 * @property {Store} store
 * @property {(answer: Answer) => Promise<Reply>} send It never rejects.
 * @property {(milliseconds: number) => Promise<unknown>} sleep
 * @property {(answer: Answer, reply: Reply) => void} onSettled
 * @property {(reply: Reply) => void} onHeld
 * @property {() => void} onChange
 */

const FIRST_PAUSE = 500;
const LONGEST_PAUSE = 15_000;

/**
 * What becomes of an answer. One that is held waits for a page of its player.
 * @param {Reply} reply
 */
export function fateOf({ status, code }) {
  if (status >= 200 && status < 300) return "accepted";
  if ([401, 403].includes(status) || code === "session_ended") return "held";
  if ([0, 408, 429].includes(status) || status >= 500) return "retried";
  return "refused";
}

/** Milliseconds to wait after `failures` in a row. @param {number} failures */
export function pauseAfter(failures, retryAfter = 0) {
  const backoff = Math.min(FIRST_PAUSE * 2 ** (failures - 1), LONGEST_PAUSE);
  return Math.max(backoff, retryAfter * 1000);
}

export class Queue {
  /** @type {Answer[]} */
  waiting = [];
  /** The URLs whose last try failed. @type {Set<string>} */
  failing = new Set();
  /** Each answer's write to the store. @type {Map<string, Promise<unknown>>} */
  #writes = new Map();
  /** @type {Set<string>} */
  #stored = new Set();
  /** @type {Set<string>} */
  #sending = new Set();
  #around;

  /** @param {Surroundings} surroundings */
  constructor(surroundings) {
    this.#around = surroundings;
  }

  /** Whether every waiting answer would survive the closing of the page. */
  get isKept() {
    return this.waiting.every(({ key }) => this.#stored.has(key));
  }

  /** Takes on the answers that this player's other pages left. */
  async adopt() {
    const { store, player } = this.#around;
    for (const answer of await store.all().catch(() => [])) {
      if (answer.player !== player || this.#writes.has(answer.key)) continue;
      this.#enqueue(answer, Promise.resolve());
    }
  }

  /** @param {Omit<Answer, "player">} given */
  add(given) {
    const { store, player } = this.#around;
    const answer = { ...given, player };
    // A visitor's answer is not stored: the next visitor would send it.
    this.#enqueue(answer, player ? store.add(answer) : Promise.reject());
    this.flush();
  }

  /** Sends all that waits. The promise is kept when none can be sent. */
  flush() {
    const urls = new Set(this.waiting.map(({ url }) => url));
    return Promise.all([...urls].map((url) => this.#drain(url)));
  }

  /** @param {Answer} answer @param {Promise<unknown>} write */
  #enqueue(answer, write) {
    const stored = write.then(() => {
      this.#stored.add(answer.key);
      this.#around.onChange();
    });
    this.#writes.set(
      answer.key,
      stored.catch(() => {}),
    );
    this.waiting.push(answer);
    this.#around.onChange();
  }

  /** @param {string} url */
  async #drain(url) {
    if (this.#sending.has(url)) return;
    this.#sending.add(url);
    const next = () => this.waiting.find((answer) => answer.url === url);
    for (let answer = next(); answer; answer = next()) {
      const reply = await this.#deliver(answer);
      if (fateOf(reply) === "held") {
        this.#around.onHeld(reply);
        break;
      }
      await this.#settle(answer, reply);
    }
    this.#sending.delete(url);
  }

  /** @param {Answer} answer */
  async #deliver(answer) {
    const { send, sleep, onChange } = this.#around;
    await this.#writes.get(answer.key);
    for (let failures = 1; ; failures += 1) {
      const reply = await send(answer);
      this.failing.delete(answer.url);
      if (fateOf(reply) !== "retried") return reply;
      this.failing.add(answer.url);
      onChange();
      await sleep(pauseAfter(failures, reply.retryAfter));
    }
  }

  /** @param {Answer} answer @param {Reply} reply */
  async #settle(answer, reply) {
    const { store, onSettled, onChange } = this.#around;
    await store.remove(answer.key).catch(() => {});
    this.waiting = this.waiting.filter((other) => other !== answer);
    onSettled(answer, reply);
    onChange();
  }
}
