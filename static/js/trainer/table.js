// Shows one question at a time, takes its answer by taps or keys, and times
// it. A drill and a recital are both played at this table.
import { drawCard } from "../cards.js";
import { byId, element } from "../elements.js";
import { redrawn } from "../guard.js";
import { NumberPad } from "../guess/numbers.js";

/**
 * @typedef {Pick<import("./training.js").Question,
 *   "kind" | "text" | "shown" | "choices" | "wants_position">} Posed
 * @typedef {(response: string, milliseconds: number) => void} OnAnswer
 */

const ANSWER_KEY = /^(\w|\?|Backspace|Enter)$/;

export class Table {
  /** @type {{asked: Posed, onAnswer: OnAnswer, mayPass: boolean} | null} */
  #turn = null;
  #shownAt = 0;
  #longest;
  #picker = /** @type {HTMLElement} */ (
    byId("pads").querySelector("card-picker")
  );
  #numbers = new NumberPad(byId("numbers"), (/** @type {string} */ digits) =>
    this.#answer(String(Number(digits))),
  );

  /** @param {number} longest The most milliseconds that the server takes. */
  constructor(longest) {
    this.#longest = longest;
    this.#picker.addEventListener("cardpicked", (event) => {
      event.preventDefault();
      this.#answer(/** @type {CustomEvent} */ (event).detail.code);
    });
    byId("pass").addEventListener("click", () => this.#pass());
    byId("numbers").addEventListener("click", ({ target }) => {
      const button = /** @type {Element} */ (target).closest("button");
      if (button) this.#numbers.press(button.dataset.key);
    });
    // Before the picker hears it, since an answer changes the pad on show.
    document.body.addEventListener("keydown", (event) => this.#onKey(event));
    document.addEventListener("visibilitychange", () => this.#startClock());
  }

  /** @param {Posed} asked @param {OnAnswer} onAnswer A pass is "". */
  ask(asked, onAnswer, mayPass = true) {
    this.#turn = { asked, onAnswer, mayPass };
    const cards = element("div", "drill-cards", ...asked.shown.map(drawTerm));
    byId("question").replaceChildren(cards, element("h2", "", asked.text));
    byId("question").dataset.kind = asked.kind;
    byId("pass").hidden = !mayPass;
    this.#showPad(asked);
    this.#startClock();
  }

  /** With no question on show, nothing can be answered. */
  clear() {
    this.#turn = null;
    byId("question").replaceChildren();
  }

  /** @param {string} response */
  #answer(response) {
    const taken = Math.round(performance.now() - this.#shownAt);
    redrawn();
    this.#turn?.onAnswer(response, Math.min(taken, this.#longest));
  }

  #pass() {
    if (!this.#turn?.mayPass) return;
    const undo = this.#picker.querySelector("[data-undo]");
    /** @type {HTMLElement} */ (undo).click();
    byId("pads").focus({ preventScroll: true }); // Or Enter would pass again.
    this.#answer("");
  }

  #startClock() {
    this.#shownAt = performance.now();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (!this.#turn || !isAnswerKey(event)) return;
    if (!this.#press(event.key, this.#turn.asked)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** Whether the key meant anything. @param {string} key @param {Posed} asked */
  #press(key, { choices, wants_position }) {
    const chosen = choices[Number(key) - 1];
    if (key === "?") this.#pass();
    else if (chosen) this.#answer(chosen.response);
    else return wants_position && !choices.length && this.#numbers.press(key);
    return true;
  }

  /** @param {Posed} asked */
  #showPad({ choices, wants_position }) {
    const pads = byId("pads");
    const hadFocus = pads.contains(document.activeElement);
    const number = wants_position ? "number" : "card";
    pads.dataset.pad = choices.length > 0 ? "choice" : number;
    this.#numbers.clear();
    this.#picker.hidden = pads.dataset.pad !== "card";
    byId("numbers").hidden = pads.dataset.pad !== "number";
    byId("choices").hidden = pads.dataset.pad !== "choice";
    byId("choices").replaceChildren(...choices.map((it) => this.#button(it)));
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    if (hadFocus && !focused.offsetParent) pads.focus({ preventScroll: true });
  }

  /** @param {Posed["choices"][number]} choice */
  #button({ response, label }) {
    const button = label
      ? element("button", "button", label)
      : element("button", "", drawCard(response));
    button.addEventListener("click", () => this.#answer(response));
    return button;
  }
}

/** If not, it is a card's code. @param {string} term */
export function isNumber(term) {
  return /^\d+$/.test(term);
}

/** A number on a counter, or a card. @param {string} term */
function drawTerm(term) {
  if (isNumber(term)) return element("span", "card numbered", term);
  return drawCard(term);
}

/** @param {KeyboardEvent} event */
function isAnswerKey({ key, target, repeat, ctrlKey, metaKey, altKey }) {
  const owners = key === "Enter" ? "form, a, button, summary" : "form";
  const isElsewhere = /** @type {Element} */ (target).closest(owners);
  const isChord = ctrlKey || metaKey || altKey;
  return ANSWER_KEY.test(key) && !(isChord || isElsewhere || repeat);
}
