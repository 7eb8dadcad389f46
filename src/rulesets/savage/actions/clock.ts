import { FULL_DECK } from '../../../dice/cards.js';
import { characterOf } from '../../../kit/character.js';
import { guardsCatch } from '../../../kit/guards.js';
import { clockAction, isDue } from '../../../kit/turns.js';
import type { Referee } from '../../../model/referee.js';
import { byId } from '../../../model/vocabulary.js';
import { counted } from '../../../model/words.js';
import type { Combatant } from '../action-cards.js';
import { dealActionCards } from '../action-cards.js';
import { expireEffects } from '../decking/ending-effects.js';
import { isRestless } from '../decking/target-turn.js';
import { disturb, dropOut, type Runner } from '../runner.js';
import type { Game } from '../state.js';
import { isQuarry, shakenOperators } from './defenders.js';

export const nextRound = clockAction<Game>({
  id: 'next-round',
  label: 'Next round',
  help: 'Six seconds pass. Guards who are due arrive, and the order of play is set.',
  beginRound,
});

function beginRound(game: Game, referee: Referee): void {
  const { scenario, state } = game;
  for (const { id, exit, guardsAt } of state.hackers)
    if (!exit && isDue(game, guardsAt)) guardsArrive(characterOf(game, id), referee);
  expireEffects(game, referee);
  if (state.jokers.length > 0) {
    state.deck = [...FULL_DECK];
    state.jokers = [];
  }
  const combatants = combatantsOf(game);
  state.order = scenario.houseRules.actionCards
    ? dealActionCards(game, referee, combatants)
    : combatants.map(({ id }) => id);
}

/** Hackers first. A Shaken sysop comes before their network, so that it can attack if they recover. */
function combatantsOf(game: Game): Combatant[] {
  const { scenario, state } = game;
  const combatants: Combatant[] = [];
  for (const { id, exit } of state.hackers) if (!exit) combatants.push(byId(scenario.hackers, id));
  for (const target of scenario.targets) if (isRestless(game, target)) combatants.push(target);
  const shaken = shakenOperators(game);
  // Only a network that has traced someone can attack, so a quiet round looks at none.
  if (shaken.length === 0 && state.hackers.every(({ traces }) => traces.length === 0)) return combatants;
  for (const network of scenario.nodes) {
    const { id, name } = network;
    for (const operator of shaken) if (operator.network === id) combatants.push(operator);
    if (state.hackers.some((now) => isQuarry(game, network, now))) combatants.push({ id, name, network: id });
  }
  return combatants;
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
