// How tall the cards may stand, with the controls still on the screen.

const [MOST_ON_A_PAGE, PADDING] = [440, 64];

export function roomFor(player, rows = 1) {
  const height = (selector) => player.querySelector(selector)?.offsetHeight;
  const lane = height(".sort-bars") + 2 * (height(".sort-lane > .row") ?? 0);
  const words = height(".sort-caption") + height(".sort-console");
  const below = (top) => (innerHeight - top - words - PADDING) / rows - lane;
  if (document.fullscreenElement) return below(0);
  const top = player.getBoundingClientRect().top + scrollY;
  return Math.min(below(top), MOST_ON_A_PAGE);
}
