// Shows a photo as its card will, and lets a drag move the crop's sliders.
import { onPaper } from "./shrink.js";

/** @typedef {Record<"x" | "y" | "zoom", HTMLInputElement>} Sliders */

export class Cropper {
  /** @type {HTMLCanvasElement | null} */
  #photo = null;
  /** @type {PointerEvent | null} */
  #lastTouch = null;

  /** @param {HTMLCanvasElement} frame @param {Sliders} sliders */
  constructor(frame, sliders) {
    this.frame = frame;
    this.sliders = sliders;
    for (const slider of Object.values(sliders)) {
      slider.addEventListener("input", () => this.#draw());
      slider.addEventListener("change", () => this.#draw());
    }
    frame.addEventListener("pointerdown", (event) => this.#grab(event));
    frame.addEventListener("pointermove", (event) => this.#drag(event));
  }

  /** @param {HTMLCanvasElement | null} photo */
  show(photo) {
    this.#photo = photo;
    this.frame.hidden = !photo;
    this.#draw();
  }

  centre() {
    const { x, y, zoom } = this.sliders;
    [x.value, y.value, zoom.value] = ["0.5", "0.5", "1"];
  }

  /**
   * The photo's size in the frame. It shrinks only until all of it shows.
   * @param {HTMLCanvasElement} photo
   */
  #sizeOf({ width, height }) {
    const fits = [this.frame.width / width, this.frame.height / height];
    const zoomed = Math.max(...fits) * this.sliders.zoom.valueAsNumber;
    const scale = Math.max(zoomed, Math.min(...fits));
    return [width * scale, height * scale];
  }

  #draw() {
    if (!this.#photo) return;
    const [width, height] = this.#sizeOf(this.#photo);
    const left = (this.frame.width - width) * this.sliders.x.valueAsNumber;
    const top = (this.frame.height - height) * this.sliders.y.valueAsNumber;
    onPaper(this.frame).drawImage(this.#photo, left, top, width, height);
  }

  /** @param {PointerEvent} event */
  #grab(event) {
    if (!event.isPrimary) return;
    this.frame.setPointerCapture(event.pointerId);
    this.#lastTouch = event;
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const { frame, sliders } = this;
    const last = this.#lastTouch;
    if (!this.#photo || last?.pointerId !== event.pointerId) return;
    if (!frame.hasPointerCapture(event.pointerId)) return;
    const [width, height] = this.#sizeOf(this.#photo);
    const scale = frame.width / frame.clientWidth;
    slide(sliders.x, (event.x - last.x) * scale, frame.width - width);
    slide(sliders.y, (event.y - last.y) * scale, frame.height - height);
    this.#lastTouch = event;
    this.#draw();
  }
}

/**
 * @param {HTMLInputElement} slider
 * @param {number} moved @param {number} slack How far the photo can move.
 */
function slide(slider, moved, slack) {
  if (Math.abs(slack) >= 1) slider.valueAsNumber += moved / slack;
}
