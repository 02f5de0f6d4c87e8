// Shows how much of a form's file has been sent, and then that it is read.

/** @param {XMLHttpRequest} xhr */
function showProgress(xhr) {
  const box = /** @type {HTMLElement} */ (document.getElementById("sending"));
  const bar = /** @type {HTMLProgressElement} */ (box.firstElementChild);
  [box.hidden, bar.value] = [false, 0];
  box.classList.remove("sent");
  box.scrollIntoView({ block: "nearest" });
  xhr.upload.addEventListener("progress", ({ loaded, total }) => {
    bar.value = loaded / total;
  });
  xhr.upload.addEventListener("load", () => box.classList.add("sent"));
  xhr.addEventListener("loadend", () => {
    box.hidden = true;
  });
}

addEventListener("htmx:beforeSend", ({ detail }) => {
  /** @type {HTMLInputElement | null} */
  const fileBox = detail.requestConfig.elt.querySelector("[name=file]");
  if (fileBox?.files?.length) showProgress(detail.xhr);
});
