/** Written as at the table: `AS`, `10H`, `joker`. */
export type Card = string;

export const JOKER: Card = 'joker';

export const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A'];
export const SUITS = ['C', 'D', 'H', 'S'];

/** All 54 cards from lowest to highest: aces high, ties broken by suit, Jokers on top. */
export const FULL_DECK: readonly Card[] = [...RANKS.flatMap((rank) => SUITS.map((suit) => rank + suit)), JOKER, JOKER];

export function highestFirst(a: Card, b: Card): number {
  return FULL_DECK.indexOf(b) - FULL_DECK.indexOf(a);
}

export function cardNamed(text: string): Card | undefined {
  return FULL_DECK.find((card) => card.toLowerCase() === text.toLowerCase());
}

/** Removes one copy of each card, so that drawing a Joker leaves the other. */
export function without(deck: readonly Card[], drawn: readonly unknown[]): Card[] {
  const rest = [...deck];
  for (const card of drawn) {
    const index = rest.indexOf(card as Card);
    if (index >= 0) rest.splice(index, 1);
  }
  return rest;
}

const SYMBOLS: Record<string, string> = { C: '♣', D: '♦', H: '♥', S: '♠' };

/** Such as `10♥`. */
export function cardText(card: Card): string {
  return card === JOKER ? 'Joker' : card.replace(/[CDHS]$/, (suit) => SYMBOLS[suit] ?? suit);
}
