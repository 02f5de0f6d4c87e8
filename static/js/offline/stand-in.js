// The page that the service worker gives when the site is out of reach. At a
// kept stack's address it is the trainer, and anywhere else it lists them.
import { byId, element } from "../elements.js";
import { ready } from "../outbox/outbox.js";
import { ROOT } from "../page.js";
import { takeUpRecital } from "../trainer/controls.js";
import { Trainer } from "../trainer/trainer.js";
import { drillUrl, keptStacks, stackUrl } from "./shelf.js";

/** @typedef {import("./shelf.js").Kept} Kept */

const here = location.pathname;
const isFourColour = /(^|; )four_colour=1/.test(document.cookie);
document.documentElement.classList.toggle("four-colour", isFourColour);
byId("four-colour").toggleAttribute("checked", isFourColour);

await ready;
const stacks = document.getElementById("trainer") ? await keptStacks() : [];
const wanted = stacks.find(isWanted);
if (wanted) train(wanted);
else listStacks();

/** @param {Kept} kept */
function isWanted({ kit, recital }) {
  const round = recital && `${ROOT}guess/rounds/${recital.id}/`;
  return [stackUrl(kit.id), drillUrl(kit.id), round].includes(here);
}

/** @param {Kept} kept */
function train(kept) {
  byId("needs-network").remove();
  byId("kept-stack").hidden = false;
  const { hash } = location;
  const trainer = new Trainer(kept);
  if (here === stackUrl(kept.kit.id)) trainer.pause();
  else trainer.open();
  takeUpRecital(hash.slice(1));
}

function listStacks() {
  document.getElementById("kept-stack")?.remove();
  byId("needs-network").hidden = false;
  byId("again").setAttribute("href", liveAddress());
  byId("kept").hidden = stacks.length === 0;
  byId("kept-links").append(...stacks.map(linkTo));
  addEventListener("online", () => location.reload());
}

/** On a line that is slow but works, the live page must be within reach. */
function liveAddress() {
  const address = new URL(location.href);
  if (here === ROOT) address.searchParams.set("wait", "");
  address.hash = "";
  return address.href;
}

/** @param {Kept} kept */
function linkTo({ kit }) {
  const link = element("a", "button primary", kit.name);
  link.setAttribute("href", drillUrl(kit.id));
  return link;
}
