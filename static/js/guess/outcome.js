// How a drill is going: the last answer's time or correction, and the score.
import { drawCard } from "../cards.js";
import { showVerdict } from "./verdict.js";

const byId = (id) => document.getElementById(id);
// It is kept with the page's place in the history, so a reload keeps it.
const score = history.state?.score ?? { right: 0, answers: 0 };
if (score.answers) showScore();

export function showOutcome(result) {
  showVerdict(result, result.correct ? timeOf(result) : "");
  byId("outcome").dataset.rating = result.rating;
  const card = result.kind === "card_to_position" ? "prompt" : "answer";
  const correction = result.correct ? "" : drawCard(result[card], "small");
  byId("correction").replaceChildren(correction);
  score.answers += 1;
  score.right += Number(result.correct);
  history.replaceState({ score }, "");
  showScore();
}

function showScore() {
  byId("score").textContent = `${score.right} of ${score.answers} right`;
}

function timeOf({ milliseconds, rating }) {
  if (milliseconds === null) return "";
  const time = `${(milliseconds / 1000).toFixed(1)} s`;
  return rating === "hard" ? `${time}, slow` : time;
}
