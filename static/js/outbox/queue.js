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
 * @property {string} [part] For an entry of a log, its list in the batch.
 *
 * @typedef {object} Reply
 * @property {number} status The HTTP status, or 0 if nothing came back.
 * @property {any} [data] The API's JSON, or a page's HTML.
 * @property {string} [code] A refusal's code.
 * @property {string} [detail] A refusal's sentence.
 * @property {number} [retryAfter] In seconds.
 * @property {boolean} [isRetried] Whether to try again, whatever the status.
 * @property {string} [url] Where the request ended, after any redirect.
 *
 * @typedef {object} Store
 * @property {() => Promise<Answer[]>} all Oldest first.
 * @property {(answer: Answer) => Promise<unknown>} add
 * @property {(keys: string[]) => Promise<unknown>} remove
 *
 * @typedef {object} Surroundings
 * @property {() => string} player
 * @property {(player: string) => boolean} isOwn Whether to send their answers.
 * @property {Store} store
 * @property {(answer: Answer) => Promise<Reply>} send It never rejects.
 * @property {(milliseconds: number) => Promise<unknown>} sleep
 * @property {(answer: Answer, reply: Reply) => void} onSettled
 * @property {(reply: Reply) => void} onHeld
 * @property {() => void} onChange
 */

const FIRST_PAUSE = 500;
const LONGEST_PAUSE = 15_000;
const BATCH_SIZE = 500;

/**
 * What becomes of an answer. One that is held waits for a page of its player.
 * @param {Reply} reply
 */
export function fateOf({ status, code, isRetried }) {
  if (isRetried) return "retried";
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
  /** By URL, the status of a try that failed. @type {Map<string, number>} */
  failing = new Map();
  /** Each answer's write to the store. @type {Map<string, Promise<unknown>>} */
  #writes = new Map();
  /** @type {Set<string>} */
  #unstored = new Set();
  /** @type {Set<string>} */
  #sending = new Set();
  #around;

  /** @param {Surroundings} surroundings */
  constructor(surroundings) {
    this.#around = surroundings;
  }

  /** Whether every waiting answer would survive the closing of the page. */
  get isKept() {
    return this.#unstored.size === 0;
  }

  /** Takes on the answers that this player's other pages left. */
  async adopt() {
    const { store, isOwn, onChange } = this.#around;
    for (const answer of await store.all().catch(() => [])) {
      if (!isOwn(answer.player) || this.#writes.has(answer.key)) continue;
      this.#writes.set(answer.key, Promise.resolve());
      this.waiting.push(answer);
    }
    onChange();
  }

  /** @param {Omit<Answer, "player">} given */
  add(given) {
    const { store, player } = this.#around;
    const answer = { ...given, player: player() };
    // A visitor's form is not stored: the next visitor would send it. A log
    // is, since this browser's guest will be made from it.
    const isForLater = answer.player || answer.part;
    this.#enqueue(answer, isForLater ? store.add(answer) : Promise.reject());
    this.flush();
  }

  /** Sends all that waits. The promise is kept when none can be sent. */
  flush() {
    const urls = new Set(this.waiting.map(({ url }) => url));
    return Promise.all([...urls].map((url) => this.#drain(url)));
  }

  /** @param {Answer} answer @param {Promise<unknown>} write */
  #enqueue(answer, write) {
    this.#unstored.add(answer.key);
    const stored = write.then(() => {
      this.#unstored.delete(answer.key);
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
    while (this.waiting.some((answer) => answer.url === url)) {
      const [answers, reply] = await this.#deliver(url);
      if (fateOf(reply) === "held") {
        this.#around.onHeld(reply);
        break;
      }
      await this.#settle(answers, reply);
    }
    this.#sending.delete(url);
  }

  /** The next answer to a URL, or a batch of its log. @param {string} url */
  #next(url) {
    const line = this.waiting.filter((answer) => answer.url === url);
    return line.slice(0, line[0].part ? BATCH_SIZE : 1);
  }

  /** @param {string} url @returns {Promise<[Answer[], Reply]>} */
  async #deliver(url) {
    const { send, sleep, onChange } = this.#around;
    for (let failures = 1; ; failures += 1) {
      const answers = this.#next(url);
      await Promise.all(answers.map(({ key }) => this.#writes.get(key)));
      const reply = await send(asOne(answers));
      this.failing.delete(url);
      if (fateOf(reply) !== "retried") return [answers, reply];
      this.failing.set(url, reply.status);
      onChange();
      await sleep(pauseAfter(failures, reply.retryAfter));
    }
  }

  /** @param {Answer[]} answers @param {Reply} reply */
  async #settle(answers, reply) {
    const { store, onSettled, onChange } = this.#around;
    const keys = new Set(answers.map(({ key }) => key));
    await store.remove([...keys]).catch(() => {});
    this.waiting = this.waiting.filter(({ key }) => !keys.has(key));
    for (const key of keys) this.#unstored.delete(key);
    onSettled(asOne(answers), reply);
    onChange();
  }
}

/**
 * A batch needs no key, since each of its entries acts once by itself.
 * @param {Answer[]} answers @returns {Answer}
 */
function asOne(answers) {
  if (!answers[0].part) return answers[0];
  /** @type {Record<string, unknown[]>} */
  const batch = {};
  for (const { part = "", body } of answers) {
    batch[part] ??= [];
    batch[part].push(body);
  }
  return { ...answers[0], key: "", body: batch };
}
