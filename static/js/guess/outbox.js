// Sends answers one at a time and in order, so that the player never waits
// for the server and nothing is lost with the connection.
import { api } from "../api.js";
import { showTrouble } from "../status.js";

const RETRY_MILLISECONDS = 1000;
const PASSING = ["offline", "unavailable"];

export class Outbox {
  waiting = [];
  #route;

  /**
   * `route` has the `path`, `body(answer)` to word an answer when its turn
   * comes, `onResult(data)`, and `onInvalid(problem, answer)`.
   */
  constructor(route) {
    this.#route = route;
  }

  add(answer) {
    if (this.waiting.push(answer) === 1) this.#sendAll();
  }

  async #sendAll() {
    while (this.waiting.length) {
      const [answer] = this.waiting;
      const { data, problem } = await this.#deliver(this.#route.body(answer));
      this.waiting.shift();
      // A handler may add an answer, which then starts a loop of its own.
      const more = this.waiting.length > 0;
      if (data) this.#route.onResult(data);
      else this.#refused(problem, answer);
      if (!more) return;
    }
  }

  async #deliver(body) {
    // With the same key a retry acts once, even if the first try arrived.
    const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
    const options = { headers: { "Idempotency-Key": key } };
    for (;;) {
      try {
        return { data: await api(this.#route.path, body, options) };
      } catch ({ problem }) {
        if (!PASSING.includes(problem.code)) return { problem };
        showTrouble(`${problem.detail} Your answers are kept on this page.`);
        await new Promise((wake) => setTimeout(wake, RETRY_MILLISECONDS));
      }
    }
  }

  #refused(problem, answer) {
    // What was typed after a refused answer would land on the wrong card.
    this.waiting.length = 0;
    if (problem.status === 400) this.#route.onInvalid(problem, answer);
    else location.reload(); // Another tab has moved on.
  }
}
