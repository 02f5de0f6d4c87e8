// How a drill is going: the last answer's time or correction, and the score.
import { drawCard } from "../cards.js";
import { showVerdict } from "./verdict.js";

const byId = (id) => document.getElementById(id);
const score = { right: 0, answers: 0 };

export function showOutcome(result) {
  showVerdict(result, result.correct ? timeOf(result) : "");
  byId("outcome").dataset.rating = result.rating;
  const card = result.kind === "card_to_position" ? "prompt" : "answer";
  const correction = result.correct ? "" : drawCard(result[card], "small");
  byId("correction").replaceChildren(correction);
  score.answers += 1;
  score.right += Number(result.correct);
  byId("score").textContent = `${score.right} of ${score.answers} right`;
}

function timeOf({ milliseconds, rating }) {
  if (milliseconds === null) return "";
  const time = `${(milliseconds / 1000).toFixed(1)} s`;
  return rating === "hard" ? `${time}, slow` : time;
}
