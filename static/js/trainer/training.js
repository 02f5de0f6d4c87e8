// Where a player stands in a stack, between one kit and the next. It has no
// browser in it, and no scheduling: it goes by the figures in the kit, and
// the server works out the true schedule from the log.

/**
 * @typedef {object} Question
 * @property {string} id
 * @property {string} kind
 * @property {string} text
 * @property {string} answer
 * @property {string} explanation
 * @property {string} hint
 * @property {string} card The card that it is about.
 * @property {number} first
 * @property {number} last
 * @property {boolean} wants_position
 * @property {boolean} scheduled
 * @property {string[]} terms
 * @property {string[]} shown Cards and numbers. "" is a card face down.
 * @property {{response: string, label: string}[]} choices
 *
 * @typedef {object} Standing
 * @property {string} due_on
 * @property {boolean} taught
 * @property {boolean} learned
 * @property {number} streak_needed
 * @property {number} wait
 *
 * @typedef {object} Place
 * @property {number} position
 * @property {string} card
 * @property {string} card_peg
 * @property {string} position_peg
 *
 * @typedef {object} Kit As `GET /stacks/{id}/kit` gives it.
 * @property {string} id
 * @property {string} name
 * @property {string} made_at
 * @property {number} utc_offset_minutes
 * @property {Record<string, number | null>} today
 * @property {Place[]} cards
 * @property {Question[]} questions
 * @property {Record<string, Standing>} schedule
 * @property {Standing} new_standing
 * @property {number[]} waits
 * @property {number} lesson_size
 * @property {[number, number][]} quarters
 * @property {string[]} exercise_kinds
 * @property {number} slow_milliseconds
 * @property {number} longest_milliseconds
 * @property {{right: string, wrong: string}} feedback
 *
 * @typedef {object} Scope What is empty or 0 means all.
 * @property {string[]} kinds
 * @property {string[]} cards
 * @property {number} first
 * @property {number} last
 * @property {boolean} practice
 */

const DAY = 86_400_000;

/** @param {string} day As 2030-12-25. @param {number} days */
export function daysAfter(day, days) {
  return new Date(Date.parse(day) + days * DAY).toISOString().slice(0, 10);
}

export class Training {
  #kit;
  #today;

  /**
   * @param {Kit} kit It is changed as questions are taught and answered.
   * @param {Scope} scope @param {() => string} today
   */
  constructor(kit, scope, today) {
    this.#kit = kit;
    this.#today = today;
    this.scope = scope;
    this.questions = kit.questions.filter((one) => covers(scope, one));
    // The twin of the server's `Scope.from_input`.
    this.isPractice =
      scope.practice ||
      scope.kinds.some((kind) => kit.exercise_kinds.includes(kind));
  }

  get due() {
    return this.questions.filter((one) => this.isDue(one));
  }

  /** The fewest answers that would settle all that is due. */
  get answersLeft() {
    const standings = this.due.map(({ id }) => this.#kit.schedule[id]);
    const counts = standings.map((it) => (it.learned ? 1 : it.streak_needed));
    return counts.reduce((sum, count) => sum + count, 0);
  }

  /** @returns {string | undefined} */
  get nextDueOn() {
    const days = this.questions.map(
      ({ id }) => this.#kit.schedule[id]?.due_on,
    );
    return days.filter(Boolean).sort()[0];
  }

  /** The positions that lessons cover, in order. */
  get positions() {
    return positionsOf(this.questions.filter((one) => one.scheduled));
  }

  /** Those of them that still await their lesson. */
  get newPositions() {
    return positionsOf(this.#untaught);
  }

  /** What was taught or asked for by name, as in `DrillPlanner`. */
  get forPractice() {
    const { first, last, cards } = this.scope;
    const taught = this.questions.filter((one) => this.#isTaught(one));
    if (taught.length === 0 || first || last) return this.questions;
    const unmet = cards.filter((card) => !taught.some((q) => q.card === card));
    return this.questions.filter(
      (one) =>
        this.#isTaught(one) || !one.scheduled || unmet.includes(one.card),
    );
  }

  /** @param {Question} question */
  isDue({ id }) {
    return this.#kit.schedule[id]?.due_on <= this.#today();
  }

  /** Returns the ids of the questions taught. @param {number[]} positions */
  teach(positions) {
    const lesson = this.#untaught.filter((q) => positions.includes(q.last));
    for (const { id } of lesson) {
      this.#kit.schedule[id] = { ...this.#standingOf(id), taught: true };
    }
    return lesson.map(({ id }) => id);
  }

  /**
   * A miss is due again today. Practice moves nothing further off.
   * @param {Question} question @param {boolean} isRight @param {boolean} isSlow
   */
  mark(question, isRight, isSlow) {
    const { id, scheduled } = question;
    const { schedule, questions, new_standing } = this.#kit;
    // The next sitting with this kit begins with other questions.
    questions.push(...questions.splice(questions.indexOf(question), 1));
    if (scheduled && !isRight) {
      const { streak_needed, wait } = new_standing;
      const missed = { due_on: this.#today(), streak_needed, wait };
      schedule[id] = { ...this.#standingOf(id), ...missed };
    } else if (this.isDue(question)) this.#credit(schedule[id], isSlow);
  }

  /** @param {Standing} standing @param {boolean} isSlow */
  #credit(standing, isSlow) {
    const { waits } = this.#kit;
    if (standing.streak_needed > 1 && (isSlow || !standing.learned)) {
      standing.streak_needed -= 1;
      return;
    }
    const days = waits[Math.min(standing.wait, waits.length - 1)];
    Object.assign(standing, {
      due_on: daysAfter(this.#today(), days),
      learned: true,
      streak_needed: 1,
      wait: standing.wait + 1,
    });
  }

  /** @param {string} id */
  #standingOf(id) {
    const { schedule, new_standing: fresh } = this.#kit;
    return schedule[id] ?? { ...fresh, due_on: this.#today(), taught: false };
  }

  /** @param {Question} question */
  #isTaught({ id }) {
    return Boolean(this.#kit.schedule[id]?.taught);
  }

  get #untaught() {
    return this.questions.filter(
      (one) => one.scheduled && !this.#isTaught(one),
    );
  }
}

/**
 * The twin of the server's `Scope.covers`.
 * @param {Scope} scope @param {Question} question
 */
function covers({ kinds, cards, first, last }, question) {
  return (
    (kinds.length > 0 ? kinds.includes(question.kind) : question.scheduled) &&
    (cards.length === 0 || cards.includes(question.card)) &&
    question.first >= first &&
    question.last <= (last || question.last)
  );
}

/** @param {Question[]} questions */
function positionsOf(questions) {
  return [...new Set(questions.map(({ last }) => last))].sort((a, b) => a - b);
}
