// The step on show, kept in the page's address and in the link to share.

const link = document.querySelector("#link[data-follows]");
const copy = document.querySelector("[data-copy=link]")?.lastChild;
const invitation = copy?.textContent;
let timer;

export function offer(step) {
  const address = link && String(at(link.value, step));
  if (!link || link.value === address) return;
  link.value = address;
  copy.textContent = invitation;
}

export function remember(step) {
  // Browsers ration changes of address, so wait for a still moment.
  clearTimeout(timer);
  timer = setTimeout(() => {
    history.replaceState(history.state, "", at(location, step));
  }, 150);
}

function at(address, step) {
  const url = new URL(address);
  url.searchParams.set("step", step);
  return url;
}
