// What the picker must know about typed cards. The server reads them.

/** @type {Record<string, string>} */
const SUIT_ENDINGS = { c: "lubs", d: "iamonds", h: "earts", s: "pades" };
const RANK =
  "10|[1-9tjqka]|two|deuce|three|four|five|six|seven|eight|nine|ten|jack|queen|king|ace";
const SUIT = "clubs?|diamonds?|hearts?|spades?|[cdhs♣♦♥♠♧♢♡♤]";
const CARD = `(?:${RANK})\\s*(?:of\\s*)?(?:${SUIT})\\ufe0f?`;
const LAST_CARD = new RegExp(`${CARD}[\\s,;|\\]-]*$`, "i");
const EACH_CARD = new RegExp(CARD, "gi");
const LAST_WORD = /\S+\s*$/;
const ONLY_CARDS = new RegExp(`^\\[?(?:${CARD}[,;|\\]-]?)+$`, "i");

/**
 * The rest of the suit's name that `letter` starts, or null for another key.
 * @param {string} letter
 */
export function wordAfter(letter) {
  return SUIT_ENDINGS[letter.toLowerCase()] ?? null;
}

/**
 * How many cards the text names, or null if it holds anything else.
 * @param {string} text
 */
export function countCards(text) {
  const isOnlyCards = /^[\s,;|[\]-]*$/.test(text.replace(EACH_CARD, ""));
  return isOnlyCards ? (text.match(EACH_CARD)?.length ?? 0) : null;
}

/**
 * The text less its last card, or less its last word if that is no card.
 * @param {string} text
 */
export function withoutLastCard(text) {
  const word = text.match(LAST_WORD)?.[0] ?? "";
  const card = text.match(LAST_CARD)?.[0] ?? "";
  // "AKs" ends like a card, but is one word of a range.
  const isCard = card.length >= word.length || ONLY_CARDS.test(word.trim());
  return text.slice(0, text.length - (isCard ? card : word).length);
}
