// Knows when a finger is on the table, since a redraw would lose its tap.

// A menu can swallow the end of a press, so none counts for longer than this.
const LONGEST_PRESS_MILLISECONDS = 1500;

let pressedUntil = 0;

export const isPressing = () => performance.now() < pressedUntil;

addEventListener("pointerdown", () => {
  pressedUntil = performance.now() + LONGEST_PRESS_MILLISECONDS;
});
for (const end of ["click", "pointercancel"]) {
  addEventListener(end, () => {
    pressedUntil = 0;
  });
}
