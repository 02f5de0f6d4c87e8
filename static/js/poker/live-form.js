// A form that is answered as it is filled in. Its main button asks in place
// too, and each box points a screen reader to its error.
const form = document.getElementById("table");

// Until the next change, missing cards are a mistake and not just unfinished.
let submit = null;

form.addEventListener("submit", (event) => {
  if (event.submitter?.name !== "go") return;
  event.preventDefault();
  submit = event;
  const request = { source: form, event };
  // A lost line is reported, and retried, by the site's own listeners.
  htmx.ajax("get", form.getAttribute("action"), request).catch(() => {});
});

form.addEventListener("input", () => {
  submit = null;
  form.removeAttribute("data-example");
});

form.addEventListener("htmx:configRequest", ({ detail }) => {
  if (!submit) return;
  detail.parameters.go = "";
  // The last key's request may have taken the submit's place in the queue.
  detail.triggeringEvent = submit;
});

form.addEventListener("htmx:afterSettle", () => {
  for (const box of form.querySelectorAll("input[id][name]")) {
    const ids = [`${box.id}_helptext`, `${box.id}_error`];
    const present = ids.filter((id) => document.getElementById(id));
    box.setAttribute("aria-invalid", present.includes(ids[1]));
    box.setAttribute("aria-describedby", present.join(" "));
  }
});
