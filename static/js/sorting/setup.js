// The box opens full, and tapping only adds to it.
document.getElementById("clear")?.addEventListener("click", ({ target }) => {
  target.form.elements.cards.value = "";
});
