import { type Card, cardText, FULL_DECK, highestFirst, JOKER, without } from '../../../dice/cards.js';
import { drawCard } from '../../../dice/roll.js';
import { characterOf, charactersOf, isHacker } from '../../../kit/character.js';
import { guardsCatch } from '../../../kit/guards.js';
import { isOver } from '../../../kit/objectives.js';
import { oldClockAction } from '../../../kit/old-actions.js';
import { gather } from '../../../model/quick.js';
import type { Referee } from '../../../model/referee.js';
import { type Audience, byId, GM, GM_ONLY, type Named } from '../../../model/vocabulary.js';
import { counted } from '../../../model/words.js';
import { enjoyJoker } from '../decking/decker.js';
import { expireEffects } from '../decking/scene.js';
import { restlessTargets } from '../decking/target-turn.js';
import { operatorsOf } from '../network.js';
import { disturb, dropOut, type Runner } from '../runner.js';
import type { Game } from '../state.js';
import { quarryOf } from './defenders.js';

export const nextRound = oldClockAction<Game>(
  {
    id: 'next-round',
    label: 'Next round',
    help: 'Six seconds pass. Guards who are due arrive, and the order of play is set.',
  },
  beginRound,
);

interface Combatant extends Named {
  /** The hackers who know that it is in the fight. */
  readonly audience: Audience;
}

function beginRound(game: Game, referee: Referee): void {
  const { scenario, state } = game;
  state.round++;
  if (isOver(game)) return;
  for (const runner of charactersOf(game)) {
    if (runner.now.guardsAt !== undefined && runner.now.guardsAt <= state.round) guardsArrive(runner, referee);
  }
  expireEffects(game, referee);
  if (state.jokers.length > 0) state.deck = [...FULL_DECK];
  state.jokers = [];
  const combatants = combatantsOf(game);
  state.order = scenario.houseRules.actionCards
    ? dealActionCards(game, referee, combatants)
    : combatants.map(({ id }) => id);
}

/** Hackers first. A Shaken sysop comes before their network, so that it can attack if they recover. */
function combatantsOf(game: Game): Combatant[] {
  const runners = charactersOf(game);
  const ids = (some: readonly Runner[]): string[] => some.map(({ sheet }) => sheet.id);
  const defenders = gather(game.scenario.nodes, (network) => {
    const shaken = operatorsOf(network).filter(({ id }) => byId(game.state.operators, id).condition === 'shaken');
    const attacking = quarryOf(game, network).length > 0 ? [network] : [];
    return [...shaken, ...attacking].map(({ id, name }) => ({
      id,
      name,
      audience: ids(runners.filter(({ now }) => now.known.explored.includes(network.id))),
    }));
  });
  const inTheOpen = ({ id, name }: Named): Combatant => ({ id, name, audience: 'everyone' });
  return [...runners.map(({ sheet }) => inTheOpen(sheet)), ...restlessTargets(game).map(inTheOpen), ...defenders];
}

function guardsArrive(runner: Runner, referee: Referee): void {
  const { scenario, state, now } = runner;
  if (guardsCatch(runner, referee, 'guards', counted(scenario.guards.exact, 'round'))) {
    now.caught = true;
    dropOut(runner, referee, false, 'was caught by the guards');
  } else {
    now.guardsAt = state.round + scenario.guards.exact;
    disturb(runner);
  }
}

type Dealt = Combatant & { readonly card: Card };

function dealActionCards(game: Game, referee: Referee, combatants: readonly Combatant[]): string[] {
  const { state } = game;
  // A short deck is reshuffled before the deal, since doing so during it could repeat a card.
  if (state.deck.length < combatants.length) state.deck = [...FULL_DECK];
  const help = 'The highest card acts first. A Joker adds 2 to Trait and damage rolls for the round.';
  const dealt = combatants.map(({ id, name, audience }): Dealt => {
    // Only with more combatants than cards.
    if (state.deck.length === 0) state.deck = [...FULL_DECK];
    // Dealt behind the screen and then named, since the rest of the deck would show who else was dealt in.
    const card = referee.roll(
      { actor: GM, label: `${name} · Action Card`, help, witnesses: GM_ONLY, unlogged: true },
      drawCard(state.deck),
    );
    state.deck = without(state.deck, [card]);
    return { id, name, audience, card };
  });
  dealt.sort((a, b) => highestFirst(a.card, b.card));
  const shown = ({ name, card }: Dealt): string => `${name} ${cardText(card)}`;
  const hackers = dealt.filter(({ audience }) => audience === 'everyone');
  referee.tell({ text: `Action Cards: ${hackers.map(shown).join(', ')}.` }, 'everyone');
  for (const defender of dealt.filter((one) => !hackers.includes(one)))
    referee.tell({ text: `Action Card: ${shown(defender)}.` }, defender.audience);

  state.jokers = dealt.filter(({ card }) => card === JOKER).map(({ id }) => id);
  for (const holder of state.jokers) if (isHacker(game, holder)) enjoyJoker(characterOf(game, holder), referee);
  return dealt.map(({ id }) => id);
}
