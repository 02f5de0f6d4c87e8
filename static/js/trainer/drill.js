// One sitting of a drill. Each answer is marked as it is given, from the kit.
import { byId } from "../elements.js";
import { newId } from "../outbox/ids.js";
import { Hand } from "./hand.js";
import { record } from "./log.js";
import {
  announceOutcome,
  makeRoomForHints,
  showOpening,
  showOutcome,
} from "./outcome.js";

/** @typedef {import("./training.js").Question} Question */

export class Drill {
  // It is kept with the page's place in the history, so a reload keeps it.
  #score = history.state?.score ?? { right: 0, answers: 0 };

  /**
   * @param {import("../offline/shelf.js").Kept} kept
   * @param {import("./training.js").Training} training
   * @param {import("./table.js").Table} table
   * @param {() => void} onDone
   */
  constructor(kept, training, table, onDone) {
    const questions = training.isPractice
      ? training.forPractice
      : training.due;
    this.kept = kept;
    this.training = training;
    this.table = table;
    this.onDone = onDone;
    this.hand = new Hand(questions);
    makeRoomForHints(kept.kit, questions);
    showOpening("Answer as fast as you can.");
  }

  /** Returns the question asked, unless the sitting is over. */
  askNext() {
    const question = this.hand.draw();
    this.#showStatus();
    if (!question) this.onDone();
    else
      this.table.ask(question, (...given) => this.#take(question, ...given));
    return question;
  }

  /**
   * @param {Question} question
   * @param {string} response @param {number} milliseconds
   */
  #take(question, response, milliseconds) {
    const { kept, training } = this;
    const outcome = showOutcome(kept.kit, question, response, milliseconds);
    training.mark(question, outcome.isRight, outcome.isSlow);
    const entry = { question: question.id, response, milliseconds };
    record(kept, "answers", { id: newId(), ...entry });
    this.#count(outcome.isRight);
    this.#putBack(question, outcome.isRight);
    announceOutcome(this.askNext()?.text);
  }

  /** @param {Question} question @param {boolean} isRight */
  #putBack(question, isRight) {
    const { hand, training } = this;
    if (!isRight) hand.repeatSoon(question);
    else if (training.isPractice || training.isDue(question)) {
      hand.repeatLater(question);
    }
  }

  /** @param {boolean} isRight */
  #count(isRight) {
    this.#score.answers += 1;
    this.#score.right += Number(isRight);
    history.replaceState({ score: this.#score }, "");
  }

  #showStatus() {
    const { isPractice, answersLeft } = this.training;
    const { right, answers } = this.#score;
    byId("due").textContent = isPractice ? "Practice" : `${answersLeft} to go`;
    byId("score").textContent = answers ? `${right} of ${answers} right` : "";
  }
}
