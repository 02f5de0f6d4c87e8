// Asks a drill's questions and times the answers. The page comes with all
// that are due, so each appears the moment the one before is answered.
import { drawCard } from "../cards.js";
import { redrawn } from "../guard.js";
import { showStale } from "../notices.js";
import { listen, ready, sendAnswer, waitingFor } from "../outbox/outbox.js";
import { announce } from "../status.js";
import { Hand } from "./hand.js";
import { NumberPad } from "./numbers.js";
import { showOutcome } from "./outcome.js";

const ANSWER_KEY = /^(\w|\?|Backspace|Enter)$/;
const GLANCE_MILLISECONDS = 1000;
const LONGEST_MILLISECONDS = 3_600_000;
const NO_QUESTION = { text: "Waiting for your answers to be marked…" };

const byId = (id) => document.getElementById(id);
const table = byId("drill");
const picker = table.querySelector("card-picker");
const url = table.dataset.answers;
const scope = JSON.parse(byId("scope").textContent);

const hand = new Hand(JSON.parse(byId("hand").textContent), scope.practice);
let question, shownAt; // The one on show, if any.
let answersLeft = hand.size; // By the server's last count.

const numbers = new NumberPad(byId("numbers"), answer);
listen(url, { onAccepted, onRefused });

picker.addEventListener("cardpicked", (event) => {
  event.preventDefault();
  answer(event.detail.code);
});
byId("pass").addEventListener("click", pass);
byId("numbers").addEventListener("click", ({ target }) => {
  numbers.press(target.closest("button")?.dataset.key);
});
// Before the picker hears it, since an answer changes which pad is on show.
document.body.addEventListener("keydown", onKey);
document.addEventListener("visibilitychange", startClock);

await ready;
hand.discard(unmarked());
askNext();

function onKey(event) {
  if (!question || !isAnswerKey(event)) return;
  if (event.key === "?") pass();
  else if (!question.wants_position || !numbers.press(event.key)) return;
  event.preventDefault();
  event.stopPropagation();
}

function isAnswerKey(event) {
  const chord = event.ctrlKey || event.metaKey || event.altKey;
  const owners = event.key === "Enter" ? "form, a, button, summary" : "form";
  const elsewhere = event.target.closest(owners);
  return ANSWER_KEY.test(event.key) && !(chord || elsewhere || event.repeat);
}

function pass() {
  picker.querySelector("[data-undo]").click();
  byId("pads").focus({ preventScroll: true }); // Or Enter would pass again.
  answer("");
}

// It names no turn: its key makes it act once, and another tab may answer too.
function answer(response) {
  if (!question) return;
  const reply = { question: question.id, response, milliseconds: timeTaken() };
  const waiting = hand.next ? [hand.next.id] : [];
  sendAnswer(url, { ...scope, ...reply, waiting });
  redrawn();
  askNext();
}

function timeTaken() {
  const milliseconds = Math.round(performance.now() - shownAt);
  return Math.min(milliseconds, LONGEST_MILLISECONDS);
}

function startClock() {
  shownAt = performance.now();
}

/** The ids of this drill's questions whose answers are on their way. */
function unmarked() {
  return waitingFor(url)
    .filter(isOfThisDrill)
    .map((body) => body.question);
}

// Another page may have left answers from another part of the same stack.
function isOfThisDrill({ question, response, milliseconds, waiting, ...rest }) {
  return JSON.stringify(rest) === JSON.stringify(scope);
}

function onAccepted({ data: { result, drill } }, body) {
  if (!isOfThisDrill(body)) return;
  showOutcome(result);
  // A prompt correction takes the eye, so the next question starts afresh.
  if (!result.correct && timeTaken() < GLANCE_MILLISECONDS) startClock();
  take(drill);
  announce(`${result.feedback} ${result.explanation} ${question?.text ?? ""}`);
}

function onRefused({ detail }) {
  showStale(`An answer did not count. ${detail ?? ""}`);
}

function take(drill) {
  answersLeft = drill.answers_left;
  hand.follow(drill, question ? [...unmarked(), question.id] : unmarked());
  if (question) showLeft();
  else if (hand.next || unmarked().length) askNext();
  else finish();
}

function finish() {
  history.replaceState(null, ""); // The next sitting has a score of its own.
  location.reload(); // The server draws the pause.
}

function askNext() {
  question = hand.draw();
  byId("question").replaceChildren(...draw(question ?? NO_QUESTION));
  byId("question").dataset.kind = question?.kind ?? "";
  showPad();
  showLeft();
  startClock();
}

function showLeft() {
  if (scope.practice) return;
  const inHand = hand.size + Number(Boolean(question));
  const left = Math.max(answersLeft - unmarked().length, inHand);
  byId("due").textContent = `${left} to go`;
}

// With no question on show there is no pad, so nothing is answered unseen.
function showPad() {
  const focused = byId("pads").contains(document.activeElement);
  numbers.clear();
  picker.hidden = !question || question.wants_position;
  byId("numbers").hidden = !question?.wants_position;
  byId("pass").disabled = !question;
  if (focused && !document.activeElement.offsetParent) {
    byId("pads").focus({ preventScroll: true });
  }
}

function draw({ kind, prompt, text }) {
  const heading = document.createElement("h2");
  heading.textContent = text;
  if (!kind) return [heading];
  if (kind !== "position_to_card") return [drawCard(prompt), heading];
  const number = document.createElement("span");
  number.className = "card numbered";
  number.textContent = prompt;
  return [number, heading];
}
