// The line that says how the last answer did.

/** Stands in for the verdict until the server has given one. */
export function showSaid(text) {
  const [word, detail] = document.querySelector(".guess-verdict").children;
  word.textContent = "";
  detail.textContent = text;
}

export function showVerdict({ correct, feedback, explanation }, aside = "") {
  const [word, detail] = document.querySelector(".guess-verdict").children;
  word.className = `verdict ${correct ? "good" : "bad"}`;
  word.textContent = `${feedback} ${aside}`;
  detail.textContent = explanation;
}
