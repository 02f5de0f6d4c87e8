// What is on show between sittings: the next lesson, and what else to do.
import { drawCard } from "../cards.js";
import { byId, element } from "../elements.js";
import { today } from "./log.js";
import { isOver } from "./recital.js";
import { daysAfter } from "./training.js";

/** @typedef {import("../offline/shelf.js").Kept} Kept */
/** @typedef {import("./training.js").Training} Training */

const DAY = new Intl.DateTimeFormat("en-GB", {
  weekday: "long",
  day: "numeric",
  month: "long",
  timeZone: "UTC",
});

/** The positions of the next lesson. @param {Kept} kept @param {Training} it */
export function nextLesson({ kit }, it) {
  return it.answersLeft > 0 ? [] : it.newPositions.slice(0, kit.lesson_size);
}

/** @param {Kept} kept @param {Training} training */
export function drawPause(kept, training) {
  const lesson = nextLesson(kept, training);
  byId("pause-heading").textContent = heading(training, lesson);
  byId("lesson").hidden = lesson.length === 0;
  drawPlaces(
    byId("lesson"),
    lesson.map((at) => kept.kit.cards[at - 1]),
  );
  byId("standing").textContent = standing(training, today(kept));
  drawButtons(training, lesson);
  offer("recite-on", Boolean(kept.recital && !isOver(kept.recital)));
  drawTally(kept);
}

/**
 * Lays out cards with their positions and their pegs.
 * @param {HTMLElement} list @param {import("./training.js").Place[]} places
 */
export function drawPlaces(list, places) {
  const items = places.map(({ card, position, card_peg, position_peg }) => {
    const pegs = [position_peg, card_peg].filter(Boolean);
    const captions = pegs.map((peg) => element("small", "peg", peg));
    const number = element("span", "", String(position));
    return element("li", "", drawCard(card), number, ...captions);
  });
  list.replaceChildren(...items);
}

/** @param {Training} training @param {number[]} lesson */
function heading({ answersLeft, nextDueOn, questions }, lesson) {
  if (answersLeft > 0) return `${answersLeft} to go`;
  if (lesson.length > 0 && !nextDueOn) return "Learn these first";
  if (lesson.length > 0) return "Nothing more is due. Here are the next cards";
  if (nextDueOn) return "That’s all for today";
  return questions.length > 0 ? "Practice" : "No question fits that choice";
}

/** @param {Training} training @param {string} day Today. */
function standing({ positions, newPositions, nextDueOn }, day) {
  const met = positions.length - newPositions.length;
  const cards =
    positions.length === 1 ? "1 card" : `${positions.length} cards`;
  const sentences = met > 0 ? [`You have met ${met} of ${cards}.`] : [];
  if (nextDueOn === daysAfter(day, 1)) {
    sentences.push("Your next review is tomorrow.");
  } else if (nextDueOn && nextDueOn > day) {
    sentences.push(
      `Your next review is on ${DAY.format(new Date(nextDueOn))}.`,
    );
  }
  return sentences.join(" ");
}

/** @param {Training} training @param {number[]} lesson */
function drawButtons(training, { length: size }) {
  const { answersLeft, newPositions, positions, questions } = training;
  const left = newPositions.length;
  const all = left < positions.length ? `all ${left} left` : `all ${left}`;
  offer("review", answersLeft > 0);
  offer("learn", size > 0, `Test me on ${size > 1 ? `these ${size}` : "it"}`);
  offer("learn-all", size > 0 && left > size, `Test me on ${all}`);
  offer("recite-these", answersLeft + left === 0 && positions.length > 0);
  offer("practise", questions.length > 0);
}

/** @param {string} id @param {boolean} isOffered @param {string} [label] */
function offer(id, isOffered, label) {
  byId(id).hidden = !isOffered;
  if (label) byId(id).textContent = label;
}

/** The server's count of the day, while it is the whole. @param {Kept} kept */
function drawTally(kept) {
  const { answers, accuracy, median_milliseconds: time } = kept.kit.today;
  const isWhole = kept.latest === Date.parse(kept.kit.made_at);
  const isToday = kept.kit.made_at.startsWith(today(kept));
  byId("tally").hidden = !(answers && isWhole && isToday);
  byId("tally-answers").textContent = String(answers);
  byId("tally-right").textContent = `${Math.round(accuracy ?? 0)}%`;
  byId("tally-time").textContent = time
    ? `${(time / 1000).toFixed(1)} s`
    : "–";
}
