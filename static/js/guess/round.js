// Plays a round without page loads, taking guesses as fast as they come.
import { cardName, drawCard } from "../cards.js";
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
import { showSaid, showVerdict } from "./verdict.js";

const HELD_BACK = "Your later guesses wait for this card.";

const byId = (id) => document.getElementById(id);
const table = byId("round");
const box = byId("id_guess");
let position = Number(table.dataset.position);

const { guesses: url, size } = table.dataset;
// Guesses typed after one that was no card, by position. They are sent again
// when it has been put right, so that each lands on the card it was meant for.
const typo = keptTypo();
const heldBack = new Map(typo?.heldBack);
const stackPositions = JSON.parse(byId("stack-positions").textContent);
let isMistyped = Boolean(typo);
let askedAt = performance.now();

listen(url, { onAccepted: ({ data }) => onResult(data), onRefused });
ready.then(() => {
  sendHeldBack();
  if (heldBack.size > 0) showNotice(HELD_BACK, "warning");
  showNext();
});

table.addEventListener("cardpicked", (event) => {
  event.preventDefault();
  send(event.detail.code, true);
});

table.addEventListener("submit", (event) => {
  event.preventDefault();
  const choice = event.submitter?.value;
  send(choice || box.value, Boolean(choice));
  box.value = "";
});

async function send(guess, isCode) {
  redrawn();
  await ready;
  const next = firstUnguessed();
  if (!position || next > size) return;
  sendAnswer(url, { guess, position: next, milliseconds: lap() });
  showSaid(isCode ? `You said the ${cardName(guess)}.` : `You said “${guess}”.`);
  showNext();
}

function lap() {
  const since = askedAt;
  askedAt = performance.now();
  return Math.round(askedAt - since);
}

function firstUnguessed() {
  const waiting = waitingFor(url).map((answer) => answer.position);
  // Only a mistyped guess leaves a gap. Any other has been filled elsewhere.
  let next = isMistyped ? position : Math.max(position, ...waiting);
  while (waiting.includes(next) || heldBack.has(next)) next += 1;
  return next;
}

function onRefused(reply, answer) {
  if (reply.status === 400) {
    isMistyped = true;
    keepHeldBack();
    box.value ||= answer.guess;
    showError(reply.detail);
  } else if (isMistyped && answer.position > position) {
    heldBack.set(answer.position, answer);
    keepHeldBack();
    showNotice(HELD_BACK, "warning");
  } else showRefusal(reply);
  showNext();
}

function sendHeldBack() {
  const answer = heldBack.get(position);
  if (heldBack.delete(position)) sendAnswer(url, answer);
}

// The gap outlasts a reload or a closed tab, as the guesses after it do.
function keepHeldBack() {
  try {
    if (isMistyped) {
      localStorage.typo = JSON.stringify({ url, position, heldBack: [...heldBack] });
    } else if (JSON.parse(localStorage.typo ?? "{}").url === url) {
      localStorage.removeItem("typo");
    }
  } catch {
    // Without storage, they wait only while this page is open.
  }
}

function keptTypo() {
  try {
    const kept = JSON.parse(localStorage.typo ?? "{}");
    if (kept.url !== url) return null;
    const later = kept.heldBack.filter(([at]) => at >= position);
    return kept.position === position || later.length > 0 ? { heldBack: later } : null;
  } catch {
    return null;
  }
}

function onResult({ round, ...guess }) {
  // After a reload, a reply may repeat what the page was drawn with.
  if (guess.position < position) return showNext();
  for (const { card } of round.guesses.slice(position - 1)) markGone(card);
  position = round.position;
  sendHeldBack();
  isMistyped = heldBack.size > 0;
  keepHeldBack();
  showError("");
  showVerdict(guess);
  turnOver(guess.card);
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
  if (!round.finished) showNext();
}

// The caption names the card that the next guess is for, whatever is waiting.
function showNext() {
  const next = firstUnguessed();
  const inStack = stackPositions[next - 1];
  const caption = inStack ? `Position ${inStack}` : `Card ${next}`;
  byId("next").textContent = next > size ? "All named" : caption;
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
