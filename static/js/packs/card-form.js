// A card's form: takes a photo, shrinks and crops it, and shows it being sent.
import { Cropper } from "./cropper.js";
import "./sending.js";
import { readPhoto, shrunk } from "./shrink.js";

const SHOWN = "Drag the picture to move its crop.";
const NOT_SHOWN = "It will show once the card is saved.";

/** @param {string} selector */
const part = (selector) =>
  /** @type {any} */ (document.querySelector(`#picture ${selector}`));

const fileBox = part("[name=file]");
const cropper = new Cropper(part("canvas"), {
  x: part("[name=x]"),
  y: part("[name=y]"),
  zoom: part("[name=zoom]"),
});
/** The file last chosen, until it has been shrunk. @type {File | null} */
let chosen = null;
let shrinking = Promise.resolve();

/** @param {File} file */
async function take(file) {
  chosen = file;
  const photo = await readPhoto(file);
  const small = await shrunk(file, photo);
  if (chosen !== file) return;
  const files = new DataTransfer();
  files.items.add(small);
  fileBox.files = files.files;
  part("[name=no_picture]").checked = false;
  cropper.reset();
  show(photo, `“${file.name}” is chosen. ${NOT_SHOWN}`);
  chosen = null;
}

/** @param {HTMLCanvasElement | null} photo @param {string} otherwise */
function show(photo, otherwise = "") {
  cropper.show(photo);
  part("img")?.remove();
  part(".picture-sliders").hidden = !photo;
  part(".picture-removal").hidden = false;
  part("[role=status]").textContent = photo ? SHOWN : otherwise;
}

/** If it cannot be fetched, the sliders still work. @param {string} url */
async function showStored(url) {
  const photo = await fetch(url)
    .then(async (answer) => readPhoto(await answer.blob()))
    .catch(() => null);
  if (photo && !chosen && !fileBox.files.length) show(photo);
}

for (const box of [fileBox, part("[capture]")]) {
  box.addEventListener("change", () => {
    if (box.files.length) shrinking = take(box.files[0]);
  });
}
// A save that is quicker than the shrinking waits for it.
addEventListener("htmx:confirm", (event) => {
  if (!chosen) return;
  event.preventDefault();
  const { target, submitter } = event.detail.triggeringEvent;
  shrinking.then(() => setTimeout(() => target.requestSubmit(submitter)));
});

const { whole } = part("").dataset;
if (whole) showStored(whole);
