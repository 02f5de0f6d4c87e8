// The lab, stopping at each of the server's questions.

import { redrawn } from "../guard.js";
import { reveal } from "../swaps/reveal.js";
import { readJson } from "./pieces.js";
import { Player } from "./player.js";
import { recall, save } from "./saved.js";
import { Stage } from "./stage.js";

// Long enough to read "Correct!", however fast the cards move.
const VERDICT_SECONDS = 0.7;

const root = document.getElementById("player");
const buttons = [...root.querySelectorAll(".sort-options button")];
const feedback = document.getElementById("feedback");
const again = document.getElementById("again");
const questions = readJson("questions");
const { quiz } = root.querySelector("[data-quiz]").dataset;
// The history entry serves in a frame that is refused storage.
let choices = recall(quiz) ?? history.state?.choices ?? {};
let shown = null;

const isOpen = ({ after }) => !(after in choices);
const isRight = ({ after, answer }) => choices[after] === answer;
const openFrom = (at) => questions.filter((q) => q.after >= at && isOpen(q));

function tell(position) {
  shown = questions.findLast(({ after }) => after <= position);
  const here = shown?.after === position;
  const asking = here && isOpen(shown);
  if (!here && (position === player.end || (shown && isOpen(shown)))) {
    shown = null;
  }
  if (asking) redrawn();
  stage.tell(position, asking ? shown.text : undefined);
  buttons.forEach(drawOption);
  drawVerdict(here && !asking ? shown : null);
  drawScore(position);
}

function drawVerdict(question) {
  const right = question && isRight(question);
  const answer = question?.options[question.answer];
  const verdict = right ? "Correct!" : `Incorrect. ${answer}. Play to go on.`;
  feedback.textContent = question ? verdict : "";
  feedback.className = `sort-verdict ${right ? "good" : "bad"}`;
}

function drawOption(button, option) {
  const answered = shown && !isOpen(shown);
  const chosen = answered && choices[shown.after] === option;
  button.hidden = !shown?.options[option];
  button.textContent = shown?.options[option] ?? "";
  // Not `disabled`, which would drop the keyboard's focus.
  button.ariaDisabled = String(answered);
  button.classList.toggle("is-right", answered && shown.answer === option);
  button.classList.toggle("is-wrong", chosen && shown.answer !== option);
}

function drawScore(position) {
  const right = questions.filter(isRight).length;
  const asked = questions.length - openFrom(0).length;
  const score = `Score ${right} of ${asked} · ${progress(position)}`;
  document.getElementById("score").textContent = score;
  again.hidden = openFrom(position).length === questions.length;
}

// A link may open past some questions, which are then not asked.
function progress(position) {
  const [ahead, open] = [openFrom(position).length, openFrom(0).length];
  if (position < player.end) return `${ahead} to go`;
  return open ? `Finished, with ${open} skipped` : "Finished";
}

function keep(answers) {
  choices = answers;
  save(quiz, choices);
  history.replaceState({ choices }, "");
}

function choose(option) {
  if (!shown?.options[option] || !isOpen(shown)) return;
  keep({ ...choices, [shown.after]: option });
  player.pause();
  tell(player.position);
  // After a mistake the lab stops, to give time to see why.
  if (isRight(shown)) player.play(VERDICT_SECONDS);
  else root.querySelector("[data-do=toggle]").focus({ preventScroll: true });
  redrawn();
  player.reveal();
  reveal(root.querySelector(".sort-buttons"));
}

again.addEventListener("click", () => {
  keep({});
  player.first();
  player.last();
});
buttons.forEach((button, option) => {
  button.addEventListener("click", () => choose(option));
});
document.addEventListener("keydown", (event) => {
  const heard = event.target === document.body || root.contains(event.target);
  const plain = !(event.ctrlKey || event.metaKey || event.altKey);
  if (heard && plain && /^[1-4]$/.test(event.key)) choose(event.key - 1);
});

const stage = new Stage(root);
const show = { draw: (...to) => stage.draw(...to), tell };
const stopAfter = (at) => openFrom(at)[0]?.after ?? Infinity;
const player = new Player(root, show, stopAfter);
player.start();
if (!player.position) player.last();
