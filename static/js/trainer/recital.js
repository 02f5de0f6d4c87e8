// A recital: the cards of a passage, named one after another.
import { cardName } from "../cards.js";
import { byId } from "../elements.js";
import { newId } from "../outbox/ids.js";
import { record } from "./log.js";
import {
  announceOutcome,
  makeRoomForHints,
  showOpening,
  showOutcome,
} from "./outcome.js";

/**
 * @typedef {object} Passage
 * @property {number} first
 * @property {number} last
 * @property {number | null} cut The position of the card that lies face up.
 * @property {boolean} backwards
 *
 * @typedef {object} Recital
 * @property {string} id
 * @property {Passage} passage
 * @property {number[]} positions In the order that they are asked.
 * @property {string[]} cards The card at each.
 * @property {string} cut_card
 * @property {string[]} named What has been said so far.
 * @property {number} milliseconds The time that this took.
 */

/**
 * It orders the cards as the server's `Passage` does.
 * @param {import("./training.js").Kit} kit
 * @param {{first: number, last: number, cut: boolean, backwards: boolean}} part
 * @returns {Recital}
 */
export function newRecital({ cards }, { first, last, cut, backwards }) {
  const places = cards.slice(first - 1, last);
  if (backwards) places.reverse();
  const top = cut ? Math.floor(Math.random() * places.length) : 0;
  places.push(...places.splice(0, top));
  const cue = cut ? places.shift() : undefined;
  return {
    id: newId(),
    passage: { first, last, backwards, cut: cue?.position ?? null },
    positions: places.map(({ position }) => position),
    cards: places.map(({ card }) => card),
    cut_card: cue?.card ?? "",
    named: [],
    milliseconds: 0,
  };
}

/** @param {Recital} recital */
export function isOver({ cards, named }) {
  return named.length >= cards.length;
}

/** @param {Recital} recital */
export function numberRight({ cards, named }) {
  return named.filter((code, at) => code === cards[at]).length;
}

export class Reciting {
  /**
   * @param {import("../offline/shelf.js").Kept} kept @param {Recital} recital
   * @param {import("./table.js").Table} table @param {() => void} onDone
   */
  constructor(kept, recital, table, onDone) {
    this.kept = kept;
    this.recital = recital;
    this.table = table;
    this.onDone = onDone;
    makeRoomForHints(kept.kit);
    const cue = recital.named.length === 0 && recital.cut_card;
    showOpening(
      cue ? `You cut to the ${cardName(cue)}.` : "Which card is face down?",
    );
  }

  /** Returns what is asked, unless the recital is over. */
  askNext() {
    this.#showStatus();
    if (isOver(this.recital)) return void this.onDone();
    const asked = this.#question();
    this.table.ask(asked, (...given) => this.#take(...given), false);
    return asked;
  }

  /** The card before lies face up, on the side that it came from. */
  #question() {
    const { cards, named, positions, cut_card, passage } = this.recital;
    const cue = [cut_card, ...cards][named.length];
    const shown = cue ? [cue, ""] : [""];
    return {
      kind: "recital",
      text: `Position ${positions[named.length]}`,
      shown: passage.backwards ? shown.reverse() : shown,
      choices: [],
      wants_position: false,
    };
  }

  /** @param {string} guess @param {number} milliseconds */
  #take(guess, milliseconds) {
    const { kept, recital } = this;
    const card = recital.cards[recital.named.length];
    const explanation = `It was the ${cardName(card)}.`;
    const marked = { answer: card, card, explanation, hint: "", choices: [] };
    showOutcome(kept.kit, marked, guess, milliseconds);
    const position = recital.named.push(guess);
    recital.milliseconds += milliseconds;
    const entry = { round: recital.id, position, guess, milliseconds };
    record(kept, "guesses", { ...recital.passage, ...entry });
    announceOutcome(this.askNext()?.text);
  }

  #showStatus() {
    const { cards, named } = this.recital;
    const score = `${numberRight(this.recital)} of ${named.length} right`;
    byId("due").textContent = `${cards.length - named.length} to go`;
    byId("score").textContent = named.length > 0 ? score : "";
  }
}
