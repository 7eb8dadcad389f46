import { withArticle } from './article.js';
import { type Card, cardNamed, without } from './cards.js';
import { InputError } from './input-error.js';
import type { Random } from './random.js';
import { checkSymbols, type SymbolDie } from './symbols.js';

/** What came up. An exploding die's face is its total after every explosion. */
export type Face = number | string;

export interface NumberedDie {
  readonly kind: 'numbered';
  readonly sides: number;
  /** On its top face it is rolled again and added, without limit. */
  readonly explodes?: boolean;
  /** A thrower may leave its top face standing, as tables do once that is enough. */
  readonly mayStop?: boolean;
  readonly label?: string;
}

/** One card. The cards of one roll are drawn without replacement. */
export interface CardDraw {
  readonly kind: 'card';
  readonly deck: readonly Card[];
}

export type Die = NumberedDie | CardDraw | SymbolDie;

export function dieName(die: Die): string {
  if (die.kind === 'card') return 'card';
  if (die.kind === 'symbols') return die.label;
  return die.label ? `d${die.sides} ${die.label}` : `d${die.sides}`;
}

export function throwDice(dice: readonly Die[], random: Random): Face[] {
  const faces = new Array<Face>(dice.length);
  for (let place = 0; place < dice.length; place++) {
    const die = dice[place] as Die;
    if (die.kind === 'numbered') faces[place] = throwNumbered(die, random);
    else if (die.kind === 'symbols') faces[place] = random.pick(die.faces);
    else faces[place] = random.pick(place === 0 ? die.deck : without(die.deck, faces.slice(0, place)));
  }
  return faces;
}

function throwNumbered({ sides, explodes }: NumberedDie, random: Random): number {
  let total = 0;
  let face: number;
  do {
    face = random.upTo(sides);
    total += face;
  } while (explodes && face === sides);
  return total;
}

/** Splits what a person typed, such as `7, 6+3`, into one word a die. */
export function splitFaces(text: string): string[] {
  return text
    .replace(/\s+/g, ' ')
    .replace(/ ?\+ ?/g, '+')
    .split(/[ ,;]+/)
    .filter(Boolean);
}

/** Turns faces from outside into checked ones, refusing any that these dice cannot show. */
export function checkFaces(dice: readonly Die[], given: readonly Face[]): Face[] {
  if (given.length !== dice.length) {
    const wanted = dice.length === 1 ? 'one face' : `${dice.length} faces`;
    throw new InputError(`This roll takes ${wanted} (${dice.map(dieName).join(', ')}), not ${given.length}.`);
  }
  const faces: Face[] = [];
  for (const [index, die] of dice.entries()) {
    const text = String(given[index]).trim();
    if (die.kind === 'numbered') faces.push(checkNumber(die, text));
    else faces.push(die.kind === 'card' ? checkCard(die, text, faces) : checkSymbols(die, text));
  }
  return faces;
}

function checkCard({ deck }: CardDraw, text: string, drawn: readonly Face[]): Card {
  const card = cardNamed(text);
  if (!card) throw new InputError(`"${text}" is not a card. Write cards like AS, 10H or joker.`);
  if (!without(deck, drawn).includes(card)) throw new InputError(`${card} has already been drawn. Enter another card.`);
  return card;
}

function checkNumber(die: NumberedDie, text: string): number {
  const { sides, explodes } = die;
  if (!/^\d{1,6}(\+\d{1,3})*$/.test(text)) {
    throw new InputError(`"${text}" is not a face of a d${sides}. Enter the number that the die shows.`);
  }
  // Percentile dice show 100 as a double zero.
  if (sides === 100 && /^000?$/.test(text)) return 100;
  const throws = text.split('+').map(Number);
  const total = throws.reduce((sum, face) => sum + face);
  if (!explodes) {
    if (throws.length === 1 && total >= 1 && total <= sides) return total;
    throw new InputError(`A d${sides} cannot show ${text}. Enter a number from 1 to ${sides}.`);
  }
  if (total === 0) throw new InputError(`A d${sides} cannot show 0. Enter a number from 1 up.`);
  if (throws.length > 1 && throws.slice(0, -1).some((face) => face !== sides)) {
    throw new InputError(
      `A d${sides} is rolled again only on ${withArticle(sides)}, so ${text} is impossible. Leave modifiers out.`,
    );
  }
  const last = throws.at(-1) as number;
  if (throws.length > 1 && (last < 1 || last > sides)) {
    throw new InputError(
      `A d${sides} cannot show ${last}, so ${text} is impossible. Enter each throw, from 1 to ${sides}, or just the total.`,
    );
  }
  if (total % sides === 0 && !die.mayStop) {
    throw new InputError(
      `A d${sides} cannot stop at ${total}: its top face explodes. Roll it again and enter the total, such as ${total + 1}.`,
    );
  }
  return total;
}
