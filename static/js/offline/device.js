// Sees that a device shows nothing of a player who has left it.
//
// Signing out clears all that was theirs. If their session merely ends, or
// someone else signs in, their unsent answers wait for them to come back.
import { store } from "../outbox/store.js";
import { arrival, IS_STAND_IN, isOwn, pageHeaders, ROOT } from "../page.js";
import { setOwner, signedOut } from "./owner.js";
import { clearShelf } from "./shelf.js";

const { dataset } = document.documentElement;

/** Kept once the device holds only what this page may use. */
export const tidied = tidy().catch(() => {}); // Storage may be refused.

/** Notes whom the stand-in page is to go on as. */
export function noteOwner() {
  const { player, role } = dataset;
  try {
    setOwner(ROOT, { player, role, csrf: pageHeaders()["X-CSRFToken"] });
  } catch {
    // Then there is no stand-in page either.
  }
}

async function tidy() {
  const leaver = signedOut();
  if (leaver) await forget(leaver);
  if (!isLive()) return;
  noteOwner();
  if (!("trainer" in dataset)) await clearShelf();
  else if (dataset.player) await clearShelf(({ player }) => !isOwn(player));
}

/** Whether the server has just said who is here. An error page does not. */
function isLive() {
  const isOld = IS_STAND_IN || arrival() === "back_forward";
  return dataset.role && !isOld && window === top;
}

/** @param {string} leaver */
async function forget(leaver) {
  setOwner(ROOT, {});
  localStorage.removeItem("typo"); // A round's guesses that were held back.
  await clearShelf();
  const answers = await store.all();
  const theirs = answers.filter(({ player }) => !player || player === leaver);
  await store.remove(theirs.map(({ key }) => key));
  // biome-ignore lint/suspicious/noDocumentCookie: Cookie Store needs HTTPS.
  document.cookie = `signed_out=; path=${ROOT}; max-age=0`;
}
