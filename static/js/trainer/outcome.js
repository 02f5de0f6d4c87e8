// How the last answer did: its time, or its correction and a hint.
import { cardName, drawCard } from "../cards.js";
import { byId } from "../elements.js";
import { showSaid, showVerdict } from "../guess/verdict.js";
import { announce } from "../status.js";
import { isNumber } from "./table.js";

/** @typedef {import("./training.js").Kit} Kit */
/**
 * @typedef {Pick<import("./training.js").Question,
 *   "answer" | "card" | "explanation" | "hint" | "choices">} Marked
 */

/** Clears the last outcome. @param {string} text What stands in its place. */
export function showOpening(text) {
  showSaid(text);
  delete byId("outcome").dataset.rating;
  byId("correction").replaceChildren();
  byId("hint").textContent = "";
}

/**
 * Compares the response with the server's answer, and says how it did.
 * @param {Kit} kit @param {Marked} question
 * @param {string} response @param {number} milliseconds
 */
export function showOutcome(kit, question, response, milliseconds) {
  const isRight = response === question.answer;
  const isSlow = milliseconds > kit.slow_milliseconds;
  if (isRight) showRight(kit, question, milliseconds, isSlow);
  else showMiss(kit, question, response);
  return { isRight, isSlow };
}

/** Reads out the outcome, and then what has followed it. */
export function announceOutcome(following = "") {
  announce(`${byId("outcome").textContent} ${following}`);
}

/**
 * Keeps a line free if there may be hints, so that the keys never move.
 * @param {Kit} kit @param {Marked[]} questions
 */
export function makeRoomForHints({ cards }, questions = []) {
  const hasPegs = cards.some((place) => place.card_peg || place.position_peg);
  byId("hint").hidden = !hasPegs && !questions.some(({ hint }) => hint);
}

/**
 * @param {Kit} kit @param {Marked} question
 * @param {number} milliseconds @param {boolean} isSlow
 */
function showRight({ feedback }, { explanation }, milliseconds, isSlow) {
  const time = `${(milliseconds / 1000).toFixed(1)} s`;
  const verdict = { correct: true, feedback: feedback.right, explanation };
  showOpening("");
  showVerdict(verdict, isSlow ? `${time}, slow` : time);
  byId("outcome").dataset.rating = isSlow ? "hard" : "good";
}

/** @param {Kit} kit @param {Marked} question @param {string} response */
function showMiss(kit, question, response) {
  const said = response && `You said ${inWords(response, question)}.`;
  const explanation = `${question.explanation} ${said}`;
  showVerdict({ correct: false, feedback: kit.feedback.wrong, explanation });
  byId("outcome").dataset.rating = "again";
  const card = isNumber(question.answer) ? question.card : question.answer;
  byId("correction").replaceChildren(drawCard(card, "small"));
  byId("hint").textContent = question.hint || pegsOf(kit, question.card);
}

/** @param {string} response @param {Marked} question */
function inWords(response, { choices }) {
  const label = choices.find((one) => one.response === response)?.label;
  if (label) return `“${label}”`;
  return isNumber(response) ? response : cardName(response);
}

/** @param {Kit} kit @param {string} code */
function pegsOf({ cards }, code) {
  const place = cards.find(({ card }) => card === code);
  const { position, position_peg: atPosition, card_peg: ofCard } = place ?? {};
  return [
    atPosition && `${position} is “${atPosition}”.`,
    ofCard && `The ${cardName(code)} is “${ofCard}”.`,
  ]
    .filter(Boolean)
    .join(" ");
}
