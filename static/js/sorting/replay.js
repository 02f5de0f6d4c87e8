// Plays the steps that the server has given out, and stops at the last. The
// server gives none past an open question, and marks the answer itself.
import { Board } from "./board.js";
import { calm } from "./pieces.js";

const [SLOWEST_STEP, LONGEST_REPLAY, TRAVEL] = [450, 2500, 290];
const CARDS_SHARE_OF_SCREEN = 0.36;

class SortReplay extends HTMLElement {
  #ticking = 0;

  connectedCallback() {
    const trace = JSON.parse(this.querySelector("script")?.textContent ?? "");
    const room = () => innerHeight * CARDS_SHARE_OF_SCREEN;
    const end = trace.steps.length;
    const start = calm.matches ? end : Number(this.getAttribute("from"));
    this.#play(new Board(this, trace, room), start, end);
  }

  disconnectedCallback() {
    clearTimeout(this.#ticking);
  }

  /** @param {Board} board @param {number} start @param {number} end */
  #play(board, start, end) {
    const pause = Math.min(SLOWEST_STEP, LONGEST_REPLAY / (end - start));
    /** @param {number} position @param {number} travel */
    const show = (position, travel) => {
      board.show(position, travel);
      if (position >= end) return;
      const next = () => show(position + 1, Math.min(TRAVEL, pause));
      this.#ticking = setTimeout(next, pause);
    };
    show(start, 0);
  }
}

customElements.define("sort-replay", SortReplay);
