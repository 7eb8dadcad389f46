import type { Modifier } from '../../../dice/roll.js';
import type { Rule } from '../../../kit/action.js';
import { actionsOf } from '../../../kit/action.js';
import { characterOf, charactersOf, tell } from '../../../kit/character.js';
import { distractionOf } from '../../../kit/helps.js';
import { isDue } from '../../../kit/turns.js';
import { nodeById, nodeOf } from '../../../model/network.js';
import type { Lazy, Referee, RollRequest } from '../../../model/referee.js';
import type { Audience } from '../../../model/vocabulary.js';
import { byId, GM_ONLY, type Named } from '../../../model/vocabulary.js';
import { FIREWALL_BOOSTER, NET_SHIELD, strengthOf } from '../breakers.js';
import { EVENTS } from '../events.js';
import { suffer } from '../harm.js';
import { joined, jokerBonus } from '../modifiers.js';
import type { Operator } from '../network.js';
import { type Network, securityOf, surveyOf, sysopOf } from '../network.js';
import { securityTest } from '../ratings.js';
import { isInside, operatorCondition, type Runner } from '../runner.js';
import { type Defenses, ICE_ATTACK, LOCATE, recordLocation, traceBy } from '../security.js';
import type { Sheet } from '../sheet.js';
import type { Game, HackerState, State } from '../state.js';
import { STANDARD_TARGET, succeeded, TRAIT_ROLL } from '../trait.js';
import { endTurn, GROUPS, isPlaying } from '../turns.js';

/** A secret network rolls behind the screen, since its dice would give away its Rating. */
function defenderRequest(rule: Rule, actor: Named, network: Network, witnesses: Audience): Lazy<RollRequest> {
  return () => ({
    actor: actor.id,
    label: `${actor.name} · ${rule.label}`,
    help: rule.help,
    witnesses: network.secret ? GM_ONLY : witnesses,
    routine: rule !== ATTACK,
  });
}

/** A network's rolls are its sysop's, if it has one. */
function securityModifiers(game: Game, network: Network): readonly Modifier[] {
  const sysop = game.state.helps && sysopOf(network);
  return sysop ? joined(jokerBonus(game, network.id), distractionOf(game, sysop.id)) : jokerBonus(game, network.id);
}

const networkAction = actionsOf((game: Game, id) => {
  const network = nodeOf(game.scenario.nodes, id);
  return network?.id === id ? { game, network } : undefined;
});

export const SEARCH: Rule = {
  id: 'search',
  label: 'Search',
  help: 'Active security rolls Notice after each action of an intruder. A success finds a cabled hacker. Against wireless it is at −2: a success gives the general area, and a raise the exact location.',
};

export const search = networkAction({
  ...SEARCH,
  group: GROUPS.defense,
  targets({ game: { scenario, state }, network }) {
    const owed = state.searches[0];
    return owed?.network === network.id ? [byId(scenario.hackers, owed.hacker)] : [];
  },
  perform({ game, network }, { referee, target: { id } }): void {
    const { plug } = game.state.searches.shift() as State['searches'][number];
    const terms = { security: securityOf(network), plug, modifiers: securityModifiers(game, network) };
    const location = LOCATE.roll(terms, referee, defenderRequest(SEARCH, network, network, [id]));
    const runner = characterOf(game, id);
    if (location === 'unfound' || !recordLocation(runner, referee, network, location))
      tell(runner, referee, EVENTS.searchedInVain(network, runner.sheet, game.state.searches.length === 0));
  },
});

export const ATTACK: Rule = {
  id: 'attack',
  label: 'Attack',
  help: 'From the round after it locates a hacker, security rolls Fighting against their Firewall once a round. Damage goes against Toughness. Worn armor is no help, but a Net Shield is.',
};

/** Whether a network has pinned this hacker down in time to attack this round. */
export function isQuarry(game: Game, network: Network, now: HackerState): boolean {
  return !now.exit && isDue(game, traceBy(now, network)?.attacksFrom) && securityOf(network).damage !== undefined;
}

function leftToAttack(game: Game, network: Network): Sheet[] {
  const { hackers, turn } = game.state;
  const isExposed = ({ id, sessions }: HackerState): boolean =>
    sessions.some((session) => session.network === network.id) && !turn.attacked?.includes(id);
  return hackers
    .filter((now) => isQuarry(game, network, now) && isExposed(now))
    .map(({ id }) => byId(game.scenario.hackers, id));
}

export const attack = networkAction({
  ...ATTACK,
  group: GROUPS.defense,
  targets: ({ game, network }) => leftToAttack(game, network),
  closed({ game, network }) {
    const sysop = sysopOf(network);
    return sysop && operatorCondition(game, sysop) !== 'alert' ? `${sysop.name} is in no state to attack.` : undefined;
  },
  perform({ game, network }, { referee, target: { id } }): void {
    const { turn } = game.state;
    const isLast = leftToAttack(game, network).length === 1;
    attackRunner(characterOf(game, id), referee, network);
    if (isLast) endTurn(game);
    else turn.attacked = [...(turn.attacked ?? []), id];
  },
});

export function defensesOf({ sheet, now }: Runner): Defenses {
  return {
    firewall: sheet.firewall + strengthOf(now, FIREWALL_BOOSTER),
    toughness: sheet.toughness,
    armor: strengthOf(now, NET_SHIELD),
  };
}

function attackRunner(runner: Runner, referee: Referee, network: Network): void {
  const { state, sheet, now } = runner;
  if (traceBy(now, network)?.attacksFrom === state.round) tell(runner, referee, EVENTS.iceArrived(network, sheet));
  const terms = {
    security: securityOf(network),
    defenses: defensesOf(runner),
    modifiers: securityModifiers(runner, network),
  };
  const blow = ICE_ATTACK.roll(terms, referee, defenderRequest(ATTACK, network, network, [sheet.id]));
  if (blow === 'miss') tell(runner, referee, EVENTS.attackMissed(network, sheet));
  else if (blow === 'unharmed') tell(runner, referee, EVENTS.attackDidNothing(network, sheet));
  else {
    tell(runner, referee, EVENTS.attackHit(network, sheet));
    suffer(runner, referee, blow, securityOf(network).damage?.lethal ?? false);
  }
}

export function shakenOperators({ scenario, state }: Game): Operator[] {
  const shaken = state.operators.filter(({ condition }) => condition === 'shaken');
  if (shaken.length === 0) return [];
  return surveyOf(scenario.nodes).operators.filter(({ id }) => shaken.some((operator) => operator.id === id));
}

const RECOVER: Rule = {
  id: 'recover',
  label: 'Recover',
  help: "A Shaken sysop or jockey rolls Spirit each round, with the network's dice.",
};

const shakenOperatorAction = actionsOf((game: Game, actor) => {
  const operator = shakenOperators(game).find(({ id }) => id === actor);
  return operator && { game, operator };
});

export const recover = shakenOperatorAction({
  ...RECOVER,
  group: GROUPS.defense,
  perform({ game, operator }, { referee }): void {
    const network = nodeById(game.scenario.nodes, operator.network);
    const witnesses = charactersOf(game)
      .filter((runner) => isInside(runner, network))
      .map(({ sheet }) => sheet.id);
    const test = securityTest(securityOf(network), 'Spirit', STANDARD_TARGET, jokerBonus(game, operator.id));
    if (succeeded(TRAIT_ROLL.roll(test, referee, defenderRequest(RECOVER, operator, network, witnesses)))) {
      byId(game.state.operators, operator.id).condition = 'alert';
      referee.tell(EVENTS.operatorRecovered(operator), witnesses);
    }
    endTurn(game);
  },
});

/** Also for a hacker who has left the run since the round began. */
const idleAction = actionsOf((game: Game, id) =>
  game.state.order[0] === id && !isPlaying(game, id) ? game : undefined,
);

export const hold = idleAction({
  id: 'hold',
  label: 'Hold',
  help: 'Does nothing this round.',
  group: GROUPS.defense,
  perform: endTurn,
});
