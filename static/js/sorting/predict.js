// The lab, stopping at each of the server's questions.

import { readJson } from "./pieces.js";
import { Player } from "./player.js";
import { Stage } from "./stage.js";

const root = document.getElementById("player");
const buttons = [...root.querySelectorAll(".sort-options button")];
const feedback = document.getElementById("feedback");
const questions = readJson("questions");
// Kept with the page's history entry, so that the score survives a reload.
const choices = history.state?.choices ?? {};
let shown = null;

const isOpen = ({ after }) => !(after in choices);
const isRight = ({ after, answer }) => choices[after] === answer;
const nextOpen = (from) => questions.find((q) => q.after >= from && isOpen(q));

function tell(position) {
  shown = questions.findLast(({ after }) => after <= position);
  const asking = shown?.after === position && isOpen(shown);
  if (shown && isOpen(shown) && !asking) shown = null;
  if (asking) feedback.textContent = "";
  stage.tell(position, asking ? shown.text : undefined);
  buttons.forEach(drawOption);
  drawScore(position === player.end);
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

function drawScore(finished) {
  const right = questions.filter(isRight).length;
  const asked = Object.keys(choices).length;
  const rest = finished ? "Finished" : `${questions.length - asked} to go`;
  const score = `Score ${right} of ${asked} · ${rest}`;
  document.getElementById("score").textContent = score;
}

function choose(option) {
  if (!shown?.options[option] || !isOpen(shown)) return;
  const question = shown;
  choices[question.after] = option;
  history.replaceState({ choices }, "");
  const answer = question.options[question.answer];
  const correction = `Incorrect. ${answer}. Play to go on.`;
  feedback.textContent = isRight(question) ? "Correct!" : correction;
  feedback.className = isRight(question) ? "good" : "bad";
  tell(player.position);
  // A moment's wait shows the tick, and keeps a double click off the next
  // question. After a mistake the lab stops, to give time to see why.
  if (isRight(question)) player.play(0);
  else root.querySelector("[data-do=toggle]").focus({ preventScroll: true });
  player.reveal();
}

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
const player = new Player(root, show, (at) => nextOpen(at)?.after ?? Infinity);
player.start();
if (!player.position && !history.state) player.last();
