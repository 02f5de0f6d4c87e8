// Shows how far an upload has been sent, and then how far it has been read.
import { showTrouble } from "../status.js";
import { takePastedHistory } from "./pasted-history.js";

const POLL_MILLISECONDS = 500;

/** @param {string} id */
const byId = (id) => /** @type {any} */ (document.getElementById(id));

/** @param {XMLHttpRequest} xhr */
function follow(xhr) {
  showTrouble(""); // An earlier upload's refusal is not about this one.
  const box = byId("import-progress");
  const sentBar = box.querySelector("progress");
  const unsent = box.innerHTML;
  const url = `${box.dataset.url}?ticket=${byId("id_ticket").value}`;
  let timer = setTimeout(poll, POLL_MILLISECONDS);

  async function poll() {
    box.hidden = false;
    box.scrollIntoView({ block: "nearest" });
    const html = await progressAt(url);
    if (xhr.readyState === XMLHttpRequest.DONE) return;
    if (html) box.innerHTML = html;
    timer = setTimeout(poll, POLL_MILLISECONDS);
  }

  xhr.upload.addEventListener("progress", ({ loaded, total }) => {
    sentBar.value = loaded / total;
  });
  xhr.addEventListener("loadend", () => {
    clearTimeout(timer);
    box.hidden = true;
    box.innerHTML = unsent;
  });
}

/** A poll that fails shows nothing new. @param {string} url */
function progressAt(url) {
  return fetch(url)
    .then((answer) => (answer.ok ? answer.text() : ""))
    .catch(() => "");
}

addEventListener("htmx:beforeSend", ({ detail }) => follow(detail.xhr));

const pasted = takePastedHistory();
if (pasted) {
  byId("id_text").value = pasted;
  byId("new-review").querySelector("button").focus();
}
