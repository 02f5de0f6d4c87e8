const form = document.getElementById("choices");

// The box opens full, and tapping only adds to it.
document.getElementById("clear")?.addEventListener("click", () => {
  form.elements.cards.value = "";
  form.elements.cards.dispatchEvent(new Event("input", { bubbles: true }));
});

// Enter after a number of cards deals that many.
form?.elements.size.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  form.requestSubmit(form.querySelector("[name=deal]"));
});

// A tab or another algorithm takes along what is chosen but not yet sent.
for (const link of document.querySelectorAll(".tabs a, .sort-switch a")) {
  const drawn = link.search;
  link.addEventListener("click", () => {
    if (form) link.search = withChoices(drawn);
  });
}

function withChoices(search) {
  const query = new URLSearchParams(search);
  if (query.has("lesson")) {
    query.set("lesson", withChoices(query.get("lesson")));
    return query;
  }
  const { cards, order } = form.elements;
  if (cards.value.trim() && cards.value !== cards.defaultValue) {
    query.set("cards", cards.value);
  }
  if (order.value === "rank") query.set("order", order.value);
  else query.delete("order");
  const ticked = [...document.querySelectorAll(".sort-pick :checked")];
  if (ticked.length > 1) {
    query.delete("algorithm");
    for (const { value } of ticked) query.append("algorithm", value);
  }
  return query;
}
