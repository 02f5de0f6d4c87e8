// Shrinks and sends many pictures one by one, and shows where each went.
import { pageHeaders } from "../page.js";
import { OFFLINE, showTrouble } from "../status.js";
import { setBusy } from "../submits.js";
import { reveal } from "../swaps/reveal.js";
import { swapPart } from "../swaps/swaps.js";
import { readPhoto, shrunk } from "./shrink.js";

const TIMEOUT_MILLISECONDS = 300_000;
// These refuse one file. Any other failure would meet the next file too.
const FILE_AT_FAULT = [400, 413];

/** @param {string} id */
const byId = (id) => /** @type {any} */ (document.getElementById(id));

const [form, box, bar] = ["many-pictures", "files", "sent"].map(byId);
/** What a lost line left unsent, for the next try. @type {File[]} */
let waiting = [];
/**
 * By a card's index, the file that it was given and its item in the list.
 * @type {Map<number, {file: string, item: HTMLElement}>}
 */
const given = new Map();

async function sendAll() {
  if (!waiting.length) startAfresh();
  showTrouble("");
  bar.hidden = false;
  while (waiting.length && (await sendOne(waiting[0]))) {
    waiting.shift();
    showTally();
  }
  bar.hidden = true;
  if (!waiting.length) form.reset();
  await showCardsWithoutPictures();
}

function startAfresh() {
  waiting = [...box.files];
  given.clear();
  Object.assign(bar, { max: waiting.length, value: 0 });
  for (const id of ["placed", "skipped", "tally"]) byId(id).replaceChildren();
}

/** Says whether the file has been dealt with. @param {File} file */
async function sendOne(file) {
  const { status, response } = await post(
    await shrunk(file, await readPhoto(file)),
  );
  if (status === 200) {
    response.placed.forEach(showPlaced);
    response.skipped.forEach(showSkipped);
  } else if (FILE_AT_FAULT.includes(status)) {
    showSkipped({ file: file.name, reason: response?.detail ?? status });
  } else showTrouble(response?.detail ?? OFFLINE);
  return status === 200 || FILE_AT_FAULT.includes(status);
}

/** Fetch cannot say how much has been sent. @param {File} file */
function post(file) {
  const [xhr, body] = [new XMLHttpRequest(), new FormData()];
  body.set("files", file);
  xhr.open("POST", form.dataset.url);
  Object.assign(xhr, { responseType: "json", timeout: TIMEOUT_MILLISECONDS });
  for (const [name, value] of Object.entries(pageHeaders())) {
    xhr.setRequestHeader(name, value);
  }
  xhr.upload.onprogress = ({ loaded, total }) => {
    bar.value = bar.max - waiting.length + loaded / total;
  };
  return new Promise((done) => {
    xhr.onloadend = () => done(xhr);
    xhr.send(body);
  });
}

/**
 * @param {{file: string, index: number, name: string, picture: string}} placed
 */
function showPlaced({ file, index, name, picture }) {
  const earlier = given.get(index);
  if (earlier) {
    earlier.item.remove();
    showSkipped({ file: earlier.file, reason: `“${file}” took its place.` });
  }
  const image = Object.assign(new Image(), { loading: "lazy", alt: "" });
  Object.assign(image, { className: "picture-frame", src: picture });
  given.set(index, { file, item: addItem("placed", image, name) });
}

/** @param {{file: string, reason: string}} skipped */
function showSkipped({ file, reason }) {
  addItem("skipped", `${file}: ${reason}`);
}

/** @param {string} list @param {(Node | string)[]} contents */
function addItem(list, ...contents) {
  const item = document.createElement("li");
  item.append(...contents);
  return byId(list).appendChild(item);
}

function showTally() {
  const [placed, skipped] = ["placed", "skipped"].map(
    (id) => byId(id).childElementCount,
  );
  const rest = waiting.length ? ` To go: ${waiting.length}.` : "";
  byId("tally").textContent = `Added: ${placed}. Left out: ${skipped}.${rest}`;
  if (placed + skipped === 1) reveal(byId("tally"));
}

async function showCardsWithoutPictures() {
  const answer = await fetch(location.href).catch(() => null);
  if (answer?.ok) swapPart("#bare", await answer.text(), { quiet: true });
}

box.addEventListener("change", () => {
  waiting = [];
});
form.addEventListener("submit", async (/** @type {Event} */ event) => {
  event.preventDefault();
  setBusy(form, true);
  box.disabled = true;
  await sendAll().finally(() => {
    box.disabled = false;
    setBusy(form, false);
  });
});
