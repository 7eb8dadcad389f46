import type { Card } from '../../dice/cards.js';
import { FULL_DECK, highestFirst, JOKER } from '../../dice/cards.js';
import { drawCard } from '../../dice/roll.js';
import { characterOf, isHacker } from '../../kit/character.js';
import { byInitiative } from '../../kit/turns.js';
import type { Referee } from '../../model/referee.js';
import type { Named } from '../../model/vocabulary.js';
import { GM, GM_ONLY } from '../../model/vocabulary.js';
import { enjoyJoker } from './decking/decker.js';
import { isFrightened } from './decking/fear-table.js';
import { extraCards, HESITANT, QUICK } from './edges.js';
import { EVENTS } from './events.js';
import { isHindered, type Sheet, timesTaken } from './sheet.js';
import type { Game, State } from './state.js';

export interface Combatant extends Named {
  /** A defender's, who is in the fight only to the knowledge of hackers who have been inside. */
  readonly network?: string;
}

const HELP = 'The highest card acts first. A Joker adds 2 to Trait and damage rolls for the round.';

/** Gives the round's order of play. */
export function dealActionCards(game: Game, referee: Referee, combatants: readonly Combatant[]): string[] {
  const { state } = game;
  // A short deck is reshuffled before the deal, since doing so during it could repeat a card.
  if (state.deck.length < combatants.length) state.deck = [...FULL_DECK];
  const dealt = byInitiative(
    combatants.map((combatant) => {
      const draw = (): Card => dealTo(state, referee, combatant);
      const sheet = game.scenario.hackers.find(({ id }) => id === combatant.id);
      const [card, ...discarded] = (sheet ? handOf(sheet, draw) : defendersHand(game, combatant, draw)) as [
        Card,
        ...Card[],
      ];
      return { combatant, card, discarded, initiative: FULL_DECK.indexOf(card) };
    }),
  );
  referee.tell(EVENTS.cardsDealt(dealt.filter(({ combatant }) => !combatant.network)), 'everyone');
  for (const one of dealt) {
    const { network } = one.combatant;
    if (network) referee.tell(EVENTS.defenderDealt(one), visitorsOf(state, network));
  }
  for (const { combatant, card } of dealt) {
    if (card !== JOKER) continue;
    state.jokers.push(combatant.id);
    if (isHacker(game, combatant.id)) enjoyJoker(characterOf(game, combatant.id), referee);
  }
  return dealt.map(({ combatant }) => combatant.id);
}

const LOWEST_FOR_QUICK = FULL_DECK.indexOf('6C');

/** Every card that a hacker draws, with the one that they act on first. */
function handOf(sheet: Sheet, draw: () => Card): Card[] {
  if (isHindered(sheet, HESITANT)) return hesitantHand(draw);
  const hand = Array.from({ length: 1 + extraCards(sheet) }, draw).sort(highestFirst);
  if (timesTaken(sheet, QUICK) > 0) while (FULL_DECK.indexOf(hand[0] as Card) < LOWEST_FOR_QUICK) hand.unshift(draw());
  return hand;
}

function defendersHand(game: Game, { id }: Named, draw: () => Card): Card[] {
  return isFrightened(game, id) ? hesitantHand(draw) : [draw()];
}

function hesitantHand(draw: () => Card): Card[] {
  const pair = [draw(), draw()].sort(highestFirst);
  return pair[0] === JOKER ? pair : pair.reverse();
}

/** Dealt behind the screen and then named, since the rest of the deck would show who else was dealt in. */
function dealTo(state: State, referee: Referee, { name }: Named): Card {
  // Only with more combatants than cards, or where Edges draw extra ones.
  if (state.deck.length === 0) state.deck = [...FULL_DECK];
  const card = referee.roll(
    () => ({ actor: GM, label: `${name} · Action Card`, help: HELP, witnesses: GM_ONLY, unlogged: true }),
    drawCard(state.deck),
  );
  state.deck.splice(state.deck.indexOf(card), 1);
  return card;
}

function visitorsOf({ hackers }: State, network: string): string[] {
  return hackers.filter(({ exit, known }) => !exit && known.explored.includes(network)).map(({ id }) => id);
}
