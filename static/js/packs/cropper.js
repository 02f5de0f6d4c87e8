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

  /** Goes back to the crop that the server gives a new photo. */
  reset() {
    for (const slider of Object.values(this.sliders)) {
      slider.value = slider.dataset.first ?? "";
    }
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
    const left = offset(this.sliders.x, this.frame.width - width);
    const top = offset(this.sliders.y, this.frame.height - height);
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
 * Where the photo's edge is. A photo with room to spare is centred.
 * @param {HTMLInputElement} slider @param {number} spare
 */
function offset(slider, spare) {
  return spare * (spare < 0 ? slider.valueAsNumber : 0.5);
}

/**
 * @param {HTMLInputElement} slider
 * @param {number} moved @param {number} spare
 */
function slide(slider, moved, spare) {
  if (spare <= -1) slider.valueAsNumber += moved / spare;
}
