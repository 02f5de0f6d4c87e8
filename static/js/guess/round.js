// Plays a round without page loads, taking guesses as fast as they come.
import { drawCard } from "../cards.js";
import { announce } from "../status.js";
import { Outbox } from "./outbox.js";
import { showVerdict } from "./verdict.js";

const byId = (id) => document.getElementById(id);
const table = byId("round");
const box = byId("id_guess");
let position = Number(table.dataset.position);

const outbox = new Outbox({
  path: `rounds/${table.dataset.id}/guesses`,
  body: (guess) => ({ guess, position }),
  onResult,
  onInvalid({ detail }, guess) {
    box.value = guess;
    showError(detail);
  },
});

table.addEventListener("cardpicked", (event) => {
  event.preventDefault();
  send(event.detail.code);
});

table.addEventListener("click", (event) => {
  const secondClick = event.detail > 1 && event.target.closest("[name=guess]");
  if (secondClick) event.preventDefault();
});

table.addEventListener("submit", (event) => {
  event.preventDefault();
  send(event.submitter?.value || box.value);
  box.value = "";
});

function send(guess) {
  if (position) outbox.add(guess);
}

function onResult({ round, ...guess }) {
  position = round.position;
  showError("");
  showVerdict(guess);
  turnOver(guess.card);
  markGone(guess.card);
  showScore(round);
  announce(`${guess.feedback} ${guess.explanation}`);
  if (!round.finished) return;
  outbox.waiting.length = 0;
  location.replace(location.pathname);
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
}
