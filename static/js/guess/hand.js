// The questions that a drill has still to ask, in the server's order. A reply
// may be many answers old, so it reorders the hand and does not replace it.

/** @typedef {{id: string}} Question */

export class Hand {
  #questions;
  #isEndless;

  /**
   * @param {Question[]} questions Each as often as it must be answered.
   * @param {boolean} [isEndless] In practice, a question drawn comes back.
   */
  constructor(questions, isEndless = false) {
    this.#questions = [...questions];
    this.#isEndless = isEndless;
  }

  get size() {
    return this.#questions.length;
  }

  /** @returns {Question | undefined} */
  get next() {
    return this.#questions[0];
  }

  draw() {
    const question = this.#questions.shift();
    if (question && this.#isEndless) this.#questions.push(question);
    return question;
  }

  /** Drops what an earlier page has had answered. @param {string[]} ids */
  discard(ids) {
    if (!this.#isEndless) for (const id of ids) this.#remove(id);
  }

  /**
   * Puts first what the server would ask next, and drops what it has settled.
   * @param {{questions: Question[], answers_left: number}} drill
   * @param {string[]} asked The ids drawn that the server has yet to mark.
   */
  follow({ questions, answers_left: left }, asked) {
    const offered = questions.filter(({ id }) => !asked.includes(id));
    for (const { id } of offered) this.#remove(id);
    this.#questions.unshift(...offered);
    if (this.#isEndless) return;
    this.#questions.splice(Math.max(left - asked.length, offered.length));
  }

  /** @param {string} id */
  #remove(id) {
    const at = this.#questions.findIndex((question) => question.id === id);
    if (at >= 0) this.#questions.splice(at, 1);
  }
}
