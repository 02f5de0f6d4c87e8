// Where everything stands, in pixels, for a board of a given size.

const CARD_SHAPE = 7 / 5;
const [LEAST_PITCH, FAIR_PITCH, MOST_PITCH] = [23, 72, 220];
const LEAST_WIDTH = 100; // A hidden board has none.
const MOST_COLUMNS = 28;
const CAPTION = 18;
const TRAY_TITLE = 21;
const DEEPEST_CASCADE = 4;
const PLAIN_FACE_BELOW = 62;
const MOST_FULL_FACES = 13;

// The largest cards that fit the height. Rather than cramp them, the board
// runs over, and the page's heading scrolls away.
export function fitLayout(shape, across, height) {
  const width = Math.max(across, LEAST_WIDTH);
  const columns = columnsFor(shape.size, width);
  const widest = Math.min(Math.floor(width / columns), MOST_PITCH);
  const least = Math.max(LEAST_PITCH, Math.min(widest * 0.8, FAIR_PITCH));
  let pitch = Math.min(widest, Math.floor(Math.max(height / 1.8, least)));
  let layout = layOut(shape, width, columns, pitch);
  while (layout.height > height && pitch > least) {
    layout = layOut(shape, width, columns, --pitch);
  }
  return layout;
}

function columnsFor(size, width) {
  const most = Math.min(MOST_COLUMNS, Math.floor(width / LEAST_PITCH));
  return Math.ceil(size / Math.ceil(size / Math.max(1, most)));
}

function layOut(shape, width, columns, pitch) {
  const card = cardFor(pitch, columns);
  const row = rowFor(shape.size, width, columns, card);
  const trays = new Map();
  for (const [number, pass] of shape.passes) {
    trays.set(number, traysFor(pass, shape.piles, row, card, width));
  }
  const bottoms = [...trays.values()].flat().map((t) => t.y + t.height);
  return { card, row, trays, height: Math.max(row.height, ...bottoms) };
}

function cardFor(pitch, columns) {
  const width = Math.round(pitch * 0.88);
  const height = Math.round(width * CARD_SHAPE);
  // Pips don't read when small, nor from the back of a room when many.
  const plain = width < PLAIN_FACE_BELOW || columns > MOST_FULL_FACES;
  return { pitch, width, height, plain, lift: Math.round(height * 0.12) };
}

function rowFor(size, width, columns, card) {
  const left = (width - columns * card.pitch + card.pitch - card.width) / 2;
  const top = card.lift + Math.max(CAPTION, Math.min(card.width / 3, 32));
  const line = card.height + card.lift + CAPTION * (card.pitch > 36 ? 1 : 0.7);
  const at = (place) => ({
    x: Math.round(left + (place % columns) * card.pitch),
    y: Math.round(top + Math.floor(place / columns) * line),
  });
  const height = at(size - 1).y + card.height + CAPTION + card.lift / 2;
  return { at, height, wraps: columns < size };
}

function traysFor({ span, depths }, order, row, card, width) {
  const names = order.filter((name) => name in depths);
  const deepest = Math.max(...Object.values(depths));
  const tray = names.length > 2 && deepest <= DEEPEST_CASCADE
    ? (name) => cascade(name, deepest, card)
    : (name) => spread(name, depths[name], card, width);
  const ends = row.at(span[0]).x + row.at(span[1] - 1).x + card.width;
  const centre = row.wraps ? width / 2 : ends / 2;
  return flow(names.map(tray), row.height, centre, width, card);
}

// Enough for bold letters, which grow a little with the cards.
function titleWidth(name, card) {
  return name.length * Math.max(9.5, Math.min(card.width * 0.19, 12.5));
}

// A pile that overlaps downwards, as in patience.
function cascade(name, depth, card) {
  const step = Math.round(card.height * (card.plain ? 0.86 : 0.36));
  const width = Math.max(card.pitch - 1, titleWidth(name, card));
  const x = (width - card.width) / 2;
  const top = TRAY_TITLE + 3;
  const height = top + (depth - 1) * step + card.height + 3;
  const offset = (place) => ({ x, y: top + place * step });
  return { name, width, height, offset };
}

// A pile spread to the right, on as many lines as it needs.
function spread(name, depth, card, room) {
  const [step, edge] = [card.width * 0.92, card.pitch * 0.1];
  const most = Math.floor((room - 2 * edge - card.width) / step) + 1;
  const lines = Math.ceil(depth / most);
  const columns = Math.ceil(depth / lines);
  const cards = (columns - 1) * step + card.width;
  const width = Math.max(cards + 2 * edge, titleWidth(name, card) + edge);
  const line = card.height + card.lift;
  const offset = (place) => ({
    x: (width - cards) / 2 + (place % columns) * step,
    y: TRAY_TITLE + card.lift + Math.floor(place / columns) * line,
  });
  return { name, width, height: TRAY_TITLE + lines * line + edge, offset };
}

function flow(trays, top, centre, width, card) {
  let y = top + 4;
  for (const line of breakLines(trays, width)) {
    const used = line.reduce((sum, tray) => sum + tray.width, 0);
    const gap = Math.min(card.pitch / 3, (width - used) / line.length);
    const total = used + gap * (line.length - 1);
    let x = Math.max(0, Math.min(centre - total / 2, width - total));
    for (const tray of line) {
      Object.assign(tray, { x, y });
      x += tray.width + gap;
    }
    y += Math.max(...line.map((tray) => tray.height)) + 4;
  }
  return trays;
}

function breakLines(trays, width) {
  const lines = [];
  let used = Infinity;
  for (const tray of trays) {
    if (used + tray.width > width) {
      lines.push([]);
      used = 0;
    }
    lines.at(-1).push(tray);
    used += tray.width + 1;
  }
  return lines;
}
