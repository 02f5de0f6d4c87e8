// The line that says how the last answer did.

export function showVerdict({ correct, feedback, explanation }, aside = "") {
  const [word, detail] = document.querySelector(".guess-verdict").children;
  word.className = `verdict ${correct ? "good" : "bad"}`;
  word.textContent = `${feedback} ${aside}`;
  detail.textContent = explanation;
}
