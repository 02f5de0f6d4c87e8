// The questions that a drill has still to ask, in the server's order.

// A miss comes back after this many other questions.
const GAP = 3;

/** @template {{terms: string[]}} Question */
export class Hand {
  #questions;
  #random;
  /** @type {Question | undefined} */
  #last;

  /** @param {Question[]} questions */
  constructor(questions, random = Math.random) {
    this.#questions = [...questions];
    this.#random = random;
  }

  /** The first that the one before does not give away, as in `spread_out`. */
  draw() {
    const seen = this.#last?.terms ?? [];
    const unspoilt = this.#questions.findIndex(
      ({ terms }) => !terms.some((term) => seen.includes(term)),
    );
    [this.#last] = this.#questions.splice(Math.max(unspoilt, 0), 1);
    return /** @type {Question | undefined} */ (this.#last);
  }

  /** @param {Question} question */
  repeatSoon(question) {
    this.#questions.splice(GAP, 0, question);
  }

  /**
   * Anywhere in the back half, so that the order itself cannot be learned.
   * @param {Question} question
   */
  repeatLater(question) {
    const { length } = this.#questions;
    const at = Math.ceil((length * (1 + this.#random())) / 2);
    this.#questions.splice(at, 0, question);
  }
}
