// Loads a saved range into the grid's box, saves that box, and copies it out.
import { api } from "../api.js";
import { showNotice } from "../notices.js";
import { undoable } from "../undo.js";
import { readingOf, write } from "./range-editor.js";
import { byId, currentBox, form, grid } from "./range-page.js";

const saving = /** @type {HTMLFormElement} */ (
  document.getElementById("range-save")
);

async function load() {
  const box = currentBox();
  try {
    const saved = await api(`poker/ranges/${byId("range-saved").value}`);
    undoable(form, "The range is replaced.");
    // A text box drops line breaks, which would run two tokens together.
    write(box, saved.range.replaceAll(/[\r\n]+/g, ", "));
  } catch (error) {
    showNotice(/** @type {Error} */ (error).message, "error");
  }
}

function drawCopy() {
  const text = readingOf(currentBox()).range?.[byId("range-form").value] ?? "";
  byId("range-written").value = text;
  Object.assign(byId("range-copy"), { disabled: !text, textContent: "Copy" });
}

saving.addEventListener("submit", () => {
  saving.range.value = currentBox().value;
  saving.next.value = location.pathname + location.search;
});
byId("range-load")?.addEventListener("click", load);
byId("range-form").addEventListener("change", drawCopy);
grid.addEventListener("rangeshown", drawCopy);
