// One stack's lessons, drills and recitals, on a page that never has to load
// another. Its address says which is on show: the query is the drill's scope,
// and a fragment, or a round's own address, is a recital.
import { byId } from "../elements.js";
import { fetchKit, isAhead, logUrl, withKit } from "../offline/kits.js";
import { drillUrl, listPagesKept, shelve } from "../offline/shelf.js";
import { listen } from "../outbox/outbox.js";
import { lastingPart, scopeIn, showChoice } from "./choices.js";
import { connectControls } from "./controls.js";
import { Drill } from "./drill.js";
import { record, today } from "./log.js";
import { drawPause, drawPlaces } from "./pause.js";
import { newRecital, Reciting } from "./recital.js";
import { drawSummary } from "./summary.js";
import { Table } from "./table.js";
import { Training } from "./training.js";

/** @typedef {"drill" | "pause" | "summary"} Scene */

const RECITAL = "#recital";
const SKIP = "#main";
const NEW_MILLISECONDS = 10_000;
/** @type {Scene[]} */
const SCENES = ["drill", "pause", "summary"];

export class Trainer {
  #table;
  /** @type {Scene | undefined} */
  #scene;

  /** @param {import("../offline/shelf.js").Kept} kept */
  constructor(kept) {
    this.kept = kept;
    this.#table = new Table(kept.kit.longest_milliseconds);
    connectControls(this);
    listen(logUrl(kept.kit.id), { onAccepted: () => this.#renew() });
    document.addEventListener("visibilitychange", () => this.#renew());
    // The skip link changes the address too, but not what is on show.
    addEventListener("popstate", () => location.hash === SKIP || this.open());
  }

  get query() {
    return new URLSearchParams(location.search);
  }

  get training() {
    const { kept } = this;
    return new Training(kept.kit, scopeIn(this.query), () => today(kept));
  }

  /** Shows what the address names. */
  open() {
    const { kit, recital, choice } = this.kept;
    const isRound = location.pathname !== drillUrl(kit.id);
    if (recital && (isRound || location.hash === RECITAL))
      this.#recite(recital);
    else this.drill(location.search || choice || "", history.state);
  }

  /**
   * Starts a sitting or, with nothing to ask, shows the pause.
   * @param {URLSearchParams | string} query @param {object | null} [state]
   */
  drill(query, state = null) {
    this.#choose(query, state);
    this.#show("drill");
    const onDone = () => this.pause();
    new Drill(this.kept, this.training, this.#table, onDone).askNext();
  }

  /** Schedules the questions about these positions. @param {number[]} at */
  learn(at) {
    const query = this.query;
    record(this.kept, "lessons", { questions: this.training.teach(at) });
    listPagesKept().catch(() => {}); // Storage may be refused.
    query.delete("practice");
    this.drill(query);
  }

  pause() {
    this.#choose(location.search || this.kept.choice || "");
    this.#show("pause");
    drawPause(this.kept, this.training);
    /** @type {HTMLElement | null} */
    const action = document.querySelector("#pause .primary:not([hidden])");
    action?.focus({ preventScroll: true });
    this.#renew();
  }

  /** @param {Parameters<typeof newRecital>[1]} part */
  startRecital(part) {
    this.kept.recital = newRecital(this.kept.kit, part);
    shelve(this.kept);
    this.resumeRecital();
  }

  resumeRecital() {
    const address = drillUrl(this.kept.kit.id) + location.search + RECITAL;
    if (location.hash) history.replaceState(null, "", address);
    else history.pushState(null, "", address);
    this.open();
  }

  /** @param {import("./recital.js").Recital} recital */
  #recite(recital) {
    const { first, last, backwards } = recital.passage;
    const range = backwards
      ? `, ${last} to ${first}`
      : `, ${first} to ${last}`;
    this.#show("drill", range);
    new Reciting(this.kept, recital, this.#table, () => {
      this.#show("summary", range);
      drawSummary(recital);
      byId("recited").focus({ preventScroll: true });
    }).askNext();
  }

  /**
   * Puts a scope in the address, and remembers its kinds and its range.
   * @param {URLSearchParams | string} chosen @param {object | null} [state]
   */
  #choose(chosen, state = null) {
    const query = new URLSearchParams(chosen);
    const search = String(query) && `?${query}`;
    history.replaceState(state, "", drillUrl(this.kept.kit.id) + search);
    this.kept.choice = lastingPart(query) || this.kept.choice;
    shelve(this.kept);
  }

  /** @param {Scene} scene @param {string} range What follows the name. */
  #show(scene, range = "") {
    const { kit } = this.kept;
    this.#scene = scene;
    this.#table.clear();
    for (const id of SCENES) byId(id).hidden = id !== scene;
    byId(scene).querySelector("[data-outcome]")?.append(byId("outcome"));
    byId("trainer").dataset.scene = range ? "recital" : scene;
    byId("stack-name").textContent = kit.name + range;
    document.title = `${kit.name}${range} · Cardsite`;
    drawPlaces(byId("whole-order"), kit.cards);
    showChoice(kit);
  }

  /** At a pause, once the server has the whole log, takes its schedule. */
  async #renew() {
    const { kept } = this;
    const { latest, kit: old } = kept;
    const isSettled = () =>
      this.#scene === "pause" && !isAhead(old.id) && kept.latest === latest;
    if (document.hidden || !isSettled() || this.#isKitNew) return;
    const kit = await fetchKit(old.id);
    if (!isSettled()) return;
    if (kit) shelve(Object.assign(kept, withKit(kit, kept, false)));
    drawPause(kept, this.training);
  }

  /** Whether the kit has just come, with nothing done since. */
  get #isKitNew() {
    const { kit, latest, skew } = this.kept;
    const age = Math.abs(Date.now() + skew - latest);
    return latest === Date.parse(kit.made_at) && age < NEW_MILLISECONDS;
  }
}
