// The card picker: a rank and a suit, in either order, name a card.
//
// Each card fires a cancellable "cardpicked" with {code}. Unless that is
// cancelled, the card joins the form's [data-cards] box that was last used.
// An `instant` picker replaces the text and submits, and hears keys anywhere
// on the page but in a text box.
import { redrawn } from "./guard.js";
import { withoutLastCard, wordAfter } from "./typed-cards.js";

const TENS = { T: "10", 1: "10", 0: "10" };
// In the box itself, "ac" and "th" may be the start of "ace" and "three".
const FINISHED = /^(?!ac|th)(10|[2-9tjqka])[cdhs]$/i;

class CardPicker extends HTMLElement {
  #chosen = {};
  #lastBox = null;
  #listening = null;
  #rest = null; // What is still to come of a suit that is being spelt out.

  connectedCallback() {
    this.#listening = new AbortController();
    const on = (target, name, listener, capture = false) =>
      target.addEventListener(name, listener.bind(this), {
        capture,
        signal: this.#listening.signal,
      });
    on(this, "click", this.#tapped);
    on(this.#scope, "focusin", this.#follow);
    on(this.#instant ? document : this, "keydown", this.#pressed);
    if (!this.#instant) return;
    on(this.#scope, "input", this.#typed);
    on(window, "keydown", this.#skipRest, true);
  }

  disconnectedCallback() {
    this.#listening.abort();
  }

  get #instant() {
    return this.hasAttribute("instant");
  }

  get #scope() {
    return this.closest("form") ?? document;
  }

  get #box() {
    if (this.#lastBox?.isConnected) return this.#lastBox;
    return this.#scope.querySelector("[data-cards]");
  }

  #follow({ target }) {
    if (target.matches("[data-cards]")) this.pickInto(target);
  }

  /** Chooses a box without focus, which would raise a phone's keyboard. */
  pickInto(box) {
    this.#lastBox?.classList.remove("picking");
    this.#lastBox = box;
    if (!this.#instant) box.classList.add("picking");
  }

  #tapped({ target }) {
    const choice = target.closest("button")?.dataset;
    if (!choice) return;
    if ("undo" in choice) this.#undo();
    else this.#choose(choice);
  }

  #pressed(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (isTextBox(event.target) || !this.offsetParent) return;
    const button = this.#buttonFor(event.key);
    if (!button) return;
    event.preventDefault();
    button.click();
    this.#rest = wordAfter(event.key);
  }

  // "2h" has named the card, so the "earts" and the Enter after it are spent.
  #skipRest(event) {
    if (this.#rest === null || ["Shift", "Unidentified"].includes(event.key)) {
      return;
    }
    if (!this.#spend(event.key) && event.key !== "Enter") return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  #spend(text) {
    const isRest = text && this.#rest?.startsWith(text.toLowerCase());
    this.#rest = isRest ? this.#rest.slice(text.length) : null;
    return isRest;
  }

  #buttonFor(key) {
    if (key === "Backspace") return this.querySelector("[data-undo]");
    const name = TENS[key.toUpperCase()] ?? key.toUpperCase();
    return this.#buttons.find(({ dataset }) => valueOf(dataset) === name);
  }

  get #buttons() {
    return [...this.querySelectorAll("[aria-pressed]")];
  }

  #typed({ target, isTrusted }) {
    if (!isTrusted || target !== this.#box) return;
    // A phone's keyboard does not name its keys, so they arrive as text.
    if (this.#spend(target.value)) target.value = "";
    if (!FINISHED.test(target.value)) return;
    const code = target.value.toUpperCase().replace("T", "10");
    target.value = "";
    this.#pick(code);
    this.#rest = wordAfter(code.at(-1));
  }

  #choose(choice) {
    const { rank, suit } = { ...this.#chosen, ...choice };
    this.#show(rank && suit ? {} : { rank, suit });
    if (rank && suit) this.#pick(rank + suit);
  }

  #show(chosen) {
    this.#chosen = chosen;
    for (const button of this.#buttons) {
      const pressed = Object.values(chosen).includes(valueOf(button.dataset));
      button.setAttribute("aria-pressed", pressed);
    }
  }

  #pick(code) {
    redrawn();
    const options = { detail: { code }, bubbles: true, cancelable: true };
    if (!this.dispatchEvent(new CustomEvent("cardpicked", options))) return;
    if (!this.#box) return;
    this.#write(this.#instant ? code : `${this.#box.value.trim()} ${code}`);
    if (this.#instant) this.#box.form.requestSubmit();
  }

  #undo() {
    if (this.#chosen.rank || this.#chosen.suit) this.#show({});
    else if (this.#box) this.#write(withoutLastCard(this.#box.value));
  }

  #write(text) {
    this.#box.value = text.trim();
    this.#box.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

function valueOf({ rank, suit }) {
  return rank ?? suit;
}

function isTextBox(element) {
  return element.matches(
    "textarea, select, input:not([type=checkbox], [type=radio])",
  );
}

customElements.define("card-picker", CardPicker);
