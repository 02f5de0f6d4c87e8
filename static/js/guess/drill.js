// Asks a drill's questions and times the answers. The server names the next
// few in advance, so each appears the moment the one before is answered.
import { api } from "../api.js";
import { drawCard } from "../cards.js";
import { announce, showTrouble } from "../status.js";
import { HeldInput, isAnswerKey } from "./keys.js";
import { NumberPad } from "./numbers.js";
import { Outbox } from "./outbox.js";
import { showOutcome } from "./outcome.js";

const IN_HAND = 4;
const LONGEST_MILLISECONDS = 3_600_000;

const byId = (id) => document.getElementById(id);
const table = byId("drill");
const picker = table.querySelector("card-picker");
const route = `stacks/${table.dataset.stack}`;
const scope = JSON.parse(byId("scope").textContent);

const questions = []; // The first is on show.
let turn, shownAt;

const numbers = new NumberPad(byId("numbers"), answer);
const held = new HeldInput(byId("pads"), () => questions.length === 0);
const outbox = new Outbox({
  path: `${route}/answers`,
  body: (reply) => ({ ...scope, ...reply, turn, waiting: idsInHand() }),
  onResult,
  onInvalid: ({ detail }) => showTrouble(detail),
});

picker.addEventListener("cardpicked", (event) => {
  event.preventDefault();
  answer(event.detail.code);
});
byId("pass").addEventListener("click", ({ detail }) => detail < 2 && pass());
byId("numbers").addEventListener("click", ({ target }) => {
  numbers.press(target.closest("button")?.dataset.key);
});
// Before the picker hears it, since an answer changes which pad is on show.
document.body.addEventListener("keydown", onKey);
document.addEventListener("visibilitychange", startClock);

take(await api(`${route}/drill${location.search}`));

function onKey(event) {
  if (!isAnswerKey(event)) return;
  if (event.key === "?") pass();
  else if (!questions[0].wants_position || !numbers.press(event.key)) return;
  event.preventDefault();
  event.stopPropagation();
}

function pass() {
  picker.querySelector("[data-undo]").click();
  byId("pads").focus({ preventScroll: true }); // Or Enter would pass again.
  answer("");
}

function answer(response) {
  const question = questions.shift().id;
  const reply = { question, response, milliseconds: timeTaken() };
  show();
  outbox.add(reply);
}

function timeTaken() {
  if (shownAt === null) return null;
  const milliseconds = Math.round(performance.now() - shownAt);
  return Math.min(milliseconds, LONGEST_MILLISECONDS);
}

function startClock() {
  shownAt = performance.now();
}

function idsInHand() {
  const unsent = outbox.waiting.slice(1).map((reply) => reply.question);
  return [...unsent, ...questions.map(({ id }) => id)];
}

function onResult({ result, drill }) {
  showOutcome(result);
  // A correction takes the eye, so the next question starts afresh.
  if (!result.correct && shownAt !== null) startClock();
  take(drill);
  const next = questions[0]?.text ?? "";
  announce(`${result.feedback} ${result.explanation} ${next}`);
}

function take(drill) {
  turn = drill.turn;
  if (!scope.practice) byId("due").textContent = `${drill.answers_left} to go`;
  const wasWaiting = questions.length === 0;
  questions.push(...drill.questions.slice(0, IN_HAND - questions.length));
  if (!wasWaiting) return;
  if (questions.length) resume();
  else if (!outbox.waiting.length) location.reload();
}

function resume() {
  show();
  held.replay();
}

function show() {
  const [question] = questions;
  byId("question").replaceChildren(...(question ? draw(question) : []));
  if (!question) return;
  byId("question").dataset.kind = question.kind;
  showPad(question.wants_position);
  // An answer typed before its question was on show has no time.
  shownAt = held.isEmpty ? performance.now() : null;
}

function showPad(wantsPosition) {
  const focused = byId("pads").contains(document.activeElement);
  numbers.clear();
  picker.hidden = wantsPosition;
  byId("numbers").hidden = !wantsPosition;
  if (focused && !document.activeElement.offsetParent) byId("pads").focus();
}

function draw({ kind, prompt, text }) {
  const heading = document.createElement("h2");
  heading.textContent = text;
  if (kind !== "position_to_card") return [drawCard(prompt), heading];
  const number = document.createElement("span");
  number.className = "card numbered";
  number.textContent = prompt;
  return [number, heading];
}
