// What the trainer's buttons, links and forms do.
import { byId } from "../elements.js";
import { redrawn } from "../guard.js";
import { lastOwner, ownerKey } from "../offline/owner.js";
import { PLAYER, ROOT } from "../page.js";
import {
  checkRange,
  fill,
  formOf,
  hasPlainCodes,
  queryOf,
} from "./choices.js";
import { nextLesson } from "./pause.js";

/** @typedef {import("./trainer.js").Trainer} Trainer */

/** By a button's id. @type {Record<string, (trainer: Trainer) => unknown>} */
const BUTTONS = {
  review: (it) => it.drill(changed(it.query, { practice: "" })),
  practise: (it) => it.drill(changed(it.query, { practice: "on" })),
  learn: (it) => it.learn(nextLesson(it.kept, it.training)),
  "learn-all": (it) => it.learn(it.training.newPositions),
  "recite-these": reciteChosenRange,
  "recite-on": (it) => it.resumeRecital(),
  "recite-again": reciteAgain,
  "drill-misses": drillMisses,
  "leave-recital": (it) => it.pause(),
  stop: (it) => it.pause(),
};

/** @param {Trainer} trainer */
export function connectControls(trainer) {
  for (const [id, act] of Object.entries(BUTTONS)) {
    byId(id).addEventListener("click", (event) => {
      begin(event);
      act(trainer);
    });
  }
  byId("quarters").addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    if (!link) return;
    begin(event);
    trainer.drill(link.search);
  });
  byId("options").addEventListener("submit", (it) => apply(trainer, it));
  byId("recital").addEventListener("submit", (it) => recite(trainer, it));
  addEventListener("storage", leaveWithOwner);
}

/**
 * Starts a recital that another page's form has asked for, if one has.
 * @param {string} details The fragment with which this page was opened.
 */
export function takeUpRecital(details) {
  const query = new URLSearchParams(details);
  if (!query.has("stack")) return;
  fill(formOf("recital"), query);
  formOf("recital").requestSubmit();
}

/** The scene is about to change under the press. @param {Event} event */
function begin(event) {
  event.preventDefault();
  redrawn();
  for (const panel of document.querySelectorAll("details")) panel.open = false;
  byId("main").focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** @param {Trainer} trainer @param {SubmitEvent} event */
function apply(trainer, event) {
  const form = formOf("options");
  if (!checkRange(form, trainer.kept.kit)) return event.preventDefault();
  if (!hasPlainCodes(queryOf(form))) return;
  begin(event);
  trainer.drill(queryOf(form));
}

/** @param {Trainer} trainer @param {SubmitEvent} event */
function recite(trainer, event) {
  const form = formOf("recital");
  const range = checkRange(form, trainer.kept.kit);
  if (!range) return event.preventDefault();
  const query = queryOf(form);
  begin(event);
  const [cut, backwards] = [query.has("cut"), query.has("backwards")];
  trainer.startRecital({ ...range, cut, backwards });
}

/** @param {Trainer} trainer */
function reciteChosenRange(trainer) {
  const { first, last } = trainer.training.scope;
  const range = {
    first: first || 1,
    last: last || trainer.kept.kit.cards.length,
  };
  trainer.startRecital({ ...range, cut: false, backwards: false });
}

/** @param {Trainer} trainer */
function reciteAgain(trainer) {
  const passage = trainer.kept.recital?.passage;
  if (passage) trainer.startRecital({ ...passage, cut: Boolean(passage.cut) });
}

/** @param {Trainer} trainer */
function drillMisses(trainer) {
  const { cards = [], named = [] } = trainer.kept.recital ?? {};
  const missed = cards.filter((card, at) => card !== named[at]).join(" ");
  trainer.drill(new URLSearchParams({ cards: missed, practice: "on" }));
}

/**
 * Another tab has signed out, or signed in as someone else.
 * @param {StorageEvent} event
 */
function leaveWithOwner({ key }) {
  const { player = "" } = lastOwner(ROOT);
  if (key === ownerKey(ROOT) && player !== PLAYER) location.reload();
}

/** @param {URLSearchParams} query @param {Record<string, string>} changes */
function changed(query, changes) {
  for (const [name, value] of Object.entries(changes)) {
    if (value) query.set(name, value);
    else query.delete(name);
  }
  return query;
}
