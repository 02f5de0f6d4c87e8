// Plays a round without page loads, taking guesses as fast as they come.
import { drawCard } from "../cards.js";
import { redrawn } from "../guard.js";
import { showNotice } from "../notices.js";
import {
  listen,
  ready,
  sendAnswer,
  showRefusal,
  waitingFor,
} from "../outbox/outbox.js";
import { announce } from "../status.js";
import { reveal } from "../swaps/reveal.js";
import { showVerdict } from "./verdict.js";

const byId = (id) => document.getElementById(id);
const table = byId("round");
const box = byId("id_guess");
let position = Number(table.dataset.position);

const { guesses: url, size } = table.dataset;
// Guesses typed after one that was no card, by position. They are sent again
// when it has been put right, so that each lands on the card it was meant for.
const heldBack = new Map();

listen(url, { onAccepted: ({ data }) => onResult(data), onRefused });

table.addEventListener("cardpicked", (event) => {
  event.preventDefault();
  send(event.detail.code);
});

table.addEventListener("submit", (event) => {
  event.preventDefault();
  send(event.submitter?.value || box.value);
  box.value = "";
});

async function send(guess) {
  redrawn();
  await ready;
  const next = firstUnguessed();
  if (position && next <= size) sendAnswer(url, { guess, position: next });
}

function firstUnguessed() {
  const waiting = waitingFor(url).map((answer) => answer.position);
  let next = position;
  while (waiting.includes(next) || heldBack.has(next)) next += 1;
  return next;
}

function onRefused(reply, answer) {
  if (reply.status === 400) {
    box.value ||= answer.guess;
    showError(reply.detail);
  } else if (reply.code === "stale_position" && answer.position > position) {
    heldBack.set(answer.position, answer.guess);
    showNotice("Your later guesses wait for this card.", "warning");
  } else showRefusal(reply);
}

function sendHeldBack() {
  const guess = heldBack.get(position);
  if (heldBack.delete(position)) sendAnswer(url, { guess, position });
}

function onResult({ round, ...guess }) {
  position = round.position;
  sendHeldBack();
  showError("");
  showVerdict(guess);
  turnOver(guess.card);
  markGone(guess.card);
  showScore(round);
  announce(`${guess.feedback} ${guess.explanation}`);
  if (round.finished) location.replace(location.pathname);
}

function turnOver(code) {
  const [pile, caption] = byId("turned").children;
  const card = drawCard(code);
  card.classList.add("flip");
  pile.replaceWith(card);
  caption.textContent = "Last card";
}

function markGone(code) {
  const choice = table.querySelector(`[name=guess][value="${code}"]`);
  if (choice && --choice.dataset.left === 0) choice.title = "Gone";
  const place = document.querySelector(`#gone [data-code="${code}"]`);
  if (place) place.dataset.times = Number(place.dataset.times) + 1;
}

function showScore(round) {
  const guessed = round.guesses.length;
  byId("score").textContent = `${round.number_correct} of ${guessed}`;
  byId("remaining").textContent = round.remaining;
  table.querySelector("progress").value = guessed;
  if (round.finished) return;
  byId("next").textContent = round.stack_position
    ? `Position ${round.stack_position}`
    : `Card ${round.position}`;
}

function showError(text) {
  byId("id_guess_error")?.remove();
  box.setAttribute("aria-invalid", Boolean(text));
  if (!text) return;
  const line = document.createElement("p");
  Object.assign(line, { id: "id_guess_error", className: "error" });
  line.setAttribute("role", "alert");
  line.textContent = text;
  box.setAttribute("aria-describedby", line.id);
  box.after(line);
  reveal(line);
}
