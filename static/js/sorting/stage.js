// One sort on show: its board, its sentence and its line of pseudocode.

import { cardName } from "../cards.js";
import { Board } from "./board.js";
import { readJson } from "./pieces.js";
import { roomFor } from "./room.js";

export class Stage {
  constructor(root) {
    this.trace = readJson("trace");
    this.narration = root.querySelector(".sort-narration");
    this.opening = this.narration.textContent;
    this.lines = [...root.querySelectorAll(".sort-code li")];
    this.row = document.getElementById("row");
    this.board = new Board(root, this.trace, () => roomFor(root));
  }

  draw(position, duration) {
    this.board.show(position, duration);
  }

  // `text` is said in place of the step's own sentence.
  tell(position, text) {
    const { step, cards } = this.board.frame;
    this.board.count();
    this.narration.textContent = text ?? step.text ?? this.opening;
    this.lines.forEach((line, number) => {
      line.ariaCurrent = number === step.line ? "step" : null;
    });
    this.describeRow(cards);
  }

  describeRow(cards) {
    const names = cards.map(() => "a gap");
    cards.forEach(({ pile, place }, id) => {
      if (pile === null) names[place] = cardName(this.trace.cards[id]);
    });
    this.row.textContent = `The row: ${names.join(", ")}.`;
  }
}
