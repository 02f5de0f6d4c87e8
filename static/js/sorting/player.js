// Play, pause, step, scrub and speed, for anything with numbered positions.

import { redrawn } from "../guard.js";
import { offer, remember } from "./address.js";
import { calm } from "./pieces.js";
import { recall, save } from "./saved.js";

const SPEEDS = [0.5, 1, 1.5, 2, 3, 5, 10, 20, 50, 120];
const [SHORTEST_TRAVEL, LONGEST_TRAVEL] = [40, 290];
const LONGEST_FRAME = 100;
// Laying out text costs as much as the cards do, and nobody reads faster.
const SHORTEST_SENTENCE = 150;
const KEYS = {
  " ": "toggle", ArrowRight: "next", ArrowLeft: "back", PageDown: "next",
  PageUp: "back", Home: "first", End: "last", "+": "faster", "=": "faster",
  "-": "slower", f: "project", F: "project",
};

export class Player {
  playing = false;

  // `show.draw(position, milliseconds)` moves the pieces to a position, and
  // `show.tell(position)` writes its words and counts. `stopAfter(position)`
  // is the furthest that the player may go from there without being asked.
  constructor(root, show, stopAfter = () => Infinity) {
    Object.assign(this, { root, show, stopAfter });
    this.scrubber = root.querySelector("[data-scrubber]");
    this.speed = root.querySelector("[data-speed]");
    this.end = Number(this.scrubber.max);
    this.position = this.scrubber.valueAsNumber;
    this.listen();
  }

  start() {
    const projector = this.root.querySelector("[data-do=project]");
    projector.hidden = !document.fullscreenEnabled;
    this.speed.value = recall("speed") ?? this.speed.value;
    this.showSpeed();
    this.goTo(this.position, 0);
  }

  listen() {
    this.root.addEventListener("click", ({ target, detail }) => {
      // What was clicked must not keep the keys of a presenter's clicker.
      if (detail) this.root.focus({ preventScroll: true });
      this[target.closest("[data-do]")?.dataset.do]?.();
    });
    // Copy takes the step that is on show, which then stays on show.
    document.querySelector("[data-copy=link]")
      .addEventListener("click", () => this.pause());
    this.scrubber.addEventListener("input", () => {
      this.jump(this.scrubber.valueAsNumber);
    });
    this.speed.addEventListener("input", () => this.showSpeed());
    document.addEventListener("keydown", (event) => this.press(event));
  }

  press(event) {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (!KEYS[key] || !this.hears(key, target)) return;
    event.preventDefault();
    this[KEYS[key]]();
    this.reveal();
  }

  // A focused control keeps its own keys, and the page its paging keys.
  hears(key, target) {
    if (!this.root.contains(target)) {
      return target === document.body && /^( |Arrow)/.test(key);
    }
    if (key === " ") return !target.matches("button, a");
    return !target.matches("input") || /^(.|Page.*)$/.test(key);
  }

  toggle() { this.playing ? this.pause() : this.play(); redrawn(); }
  next() { this.jump(this.position + 1); }
  back() { this.jump(this.position - 1); }
  first() { this.jump(0); }
  last() { this.jump(this.end); }
  faster() { this.speed.stepUp(); this.showSpeed(); }
  slower() { this.speed.stepDown(); this.showSpeed(); }

  project() {
    if (document.fullscreenElement) document.exitFullscreen();
    else this.root.requestFullscreen?.();
    redrawn();
    this.root.focus({ preventScroll: true });
  }

  get perSecond() { return SPEEDS[this.speed.valueAsNumber]; }

  within(position) {
    return Math.min(position, this.end, this.stopAfter(this.position));
  }

  // It waits so many seconds before the first step.
  play(wait = 0) {
    if (this.position === this.end) this.goTo(0);
    this.setPlaying(true);
    this.reveal();
    this.owed = 1 - wait * this.perSecond;
    this.clock = performance.now();
    this.request = requestAnimationFrame((now) => this.tick(now));
  }

  reveal() {
    if (this.root.offsetHeight > innerHeight) return;
    const behavior = calm.matches ? "instant" : "smooth";
    this.root.scrollIntoView({ block: "nearest", behavior });
  }

  pause() {
    this.setPlaying(false);
    if (this.told.position !== this.position) this.tell();
    remember(this.position);
  }

  setPlaying(playing) {
    cancelAnimationFrame(this.request);
    this.playing = playing;
    this.root.classList.toggle("is-playing", playing);
    // Several sentences a second would drown a screen reader.
    const narration = this.root.querySelector("[aria-live]");
    narration.setAttribute("aria-live", playing ? "off" : "polite");
  }

  // Steps fall due by the clock, so that a slow screen drops frames
  // and keeps the pace.
  tick(now) {
    const elapsed = Math.min(Math.max(now - this.clock, 0), LONGEST_FRAME);
    this.clock = now;
    this.owed += (elapsed * this.perSecond) / 1000;
    const due = Math.max(0, Math.floor(this.owed));
    this.owed -= due;
    this.request = requestAnimationFrame((later) => this.tick(later));
    if (due) this.goTo(this.within(this.position + due), this.travel());
    if (this.within(Infinity) === this.position) this.pause();
  }

  // A slide of a frame or two can't be seen, and costs more than the step.
  travel() {
    const time = 900 / this.perSecond;
    return time < SHORTEST_TRAVEL ? 0 : Math.min(time, LONGEST_TRAVEL);
  }

  jump(position) {
    this.setPlaying(false);
    this.goTo(Math.max(0, this.within(position)));
    remember(this.position);
  }

  goTo(position, duration = LONGEST_TRAVEL) {
    this.position = position;
    this.show.draw(position, duration);
    if (!this.hurried()) this.tell();
  }

  hurried() {
    if (!this.playing) return false;
    const since = performance.now() - this.told.at;
    return Math.max(since, 1000 / this.perSecond) < SHORTEST_SENTENCE;
  }

  tell() {
    const { position } = this;
    this.told = { position, at: performance.now() };
    this.scrubber.valueAsNumber = position;
    this.root.querySelector("[data-position]").textContent = position;
    this.show.tell(position);
    offer(position);
  }

  showSpeed() {
    const text = `${this.perSecond} a second`;
    this.root.querySelector("[data-pace]").textContent = text;
    this.speed.setAttribute("aria-valuetext", text);
    if (this.told) save("speed", this.speed.value);
  }
}
