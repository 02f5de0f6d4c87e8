// The line that says how the last answer did.

export function showVerdict({ correct, feedback, explanation }) {
  const [word, detail] = document.getElementById("verdict").children;
  word.className = `verdict ${correct ? "good" : "bad"}`;
  word.textContent = feedback;
  detail.textContent = explanation;
}
