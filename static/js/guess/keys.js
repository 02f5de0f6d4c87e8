// Holds keys and taps while there is no question, and replays them in order.
const ANSWER_KEY = /^(\w|\?|Backspace|Enter)$/;

export class HeldInput {
  #held = [];
  #isWaiting;

  constructor(pads, isWaiting) {
    this.#isWaiting = isWaiting;
    addEventListener("keydown", (event) => this.#holdKey(event), true);
    pads.addEventListener("click", (event) => this.#holdTap(event), true);
  }

  get isEmpty() {
    return this.#held.length === 0;
  }

  replay() {
    while (this.#held.length && !this.#isWaiting()) this.#held.shift()();
  }

  #holdKey(event) {
    if (!this.#isWaiting() || !isAnswerKey(event)) return;
    const again = new KeyboardEvent("keydown", {
      key: event.key,
      bubbles: true,
    });
    this.#hold(event, () => document.body.dispatchEvent(again));
  }

  #holdTap(event) {
    const button = event.target.closest("button");
    if (!this.#isWaiting() || !button) return;
    // The next question may want the other pad, and then the tap is void.
    this.#hold(event, () => button.offsetParent && button.click());
  }

  #hold(event, action) {
    event.preventDefault();
    event.stopPropagation();
    this.#held.push(action);
  }
}

export function isAnswerKey(event) {
  const chord = event.ctrlKey || event.metaKey || event.altKey;
  const owners = event.key === "Enter" ? "form, a, button, summary" : "form";
  const elsewhere = event.target.closest(owners);
  return ANSWER_KEY.test(event.key) && !(chord || elsewhere || event.repeat);
}
