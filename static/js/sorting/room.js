// How tall the cards may stand, with the controls still on the screen.

const [LEAST, FAIR, MOST, PADDING] = [200, 360, 440, 64];

export function roomFor(player, rows = 1) {
  const height = (selector) => player.querySelector(selector)?.offsetHeight;
  const lane = height(".sort-bars") + 2 * (height(".sort-lane > .row") ?? 0);
  const below = (top) =>
    (innerHeight - top - height(".sort-console") - PADDING) / rows - lane;
  if (document.fullscreenElement) return Math.max(LEAST, below(0));
  // Scrolling the page's heading away is better than cramping the cards.
  const unscrolled = below(player.getBoundingClientRect().top + scrollY);
  return Math.max(LEAST, Math.min(below(0), FAIR), Math.min(unscrolled, MOST));
}
