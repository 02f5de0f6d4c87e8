// Names a position with two digits, or with one and Enter.
const LONE_DIGITS = /^[6-9]$/; // No position starts with these.

export class NumberPad {
  #output;
  #onNumber;

  constructor(element, onNumber) {
    this.#output = element.querySelector("output");
    this.#onNumber = onNumber;
  }

  /** Returns whether the key meant anything. */
  press(key) {
    const digits = this.#output.value;
    // A letter means that the digit before it was a card's rank.
    if (/^(Backspace|[a-z])$/i.test(key)) this.clear();
    else if (key === "Enter" && digits) this.#finish(digits);
    else if (/^\d$/.test(key)) this.#add(digits + key);
    else return false;
    return true;
  }

  clear() {
    this.#output.value = "";
  }

  #add(digits) {
    this.#output.value = digits;
    if (digits.length === 2 || LONE_DIGITS.test(digits)) this.#finish(digits);
  }

  #finish(digits) {
    this.clear();
    if (Number(digits)) this.#onNumber(digits);
  }
}
