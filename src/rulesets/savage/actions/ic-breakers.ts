import { tell } from '../../../kit/character.js';
import type { OldAction, OldOffer } from '../../../kit/old-actions.js';
import type { Referee } from '../../../model/referee.js';
import { byId } from '../../../model/vocabulary.js';
import { titled } from '../../../model/words.js';
import { Attempt } from '../attempt.js';
import { BREAKERS, type Breaker, ICE_PICK, running, SKILLWIRE, strengthOf } from '../breakers.js';
import { DamageRoll, woundsFrom } from '../damage.js';
import { jokerBonus } from '../modifiers.js';
import { firewallOf, type Network, type Operator, operatorsOf } from '../network.js';
import { openNetworks, type Runner } from '../runner.js';
import { isTrained } from '../sheet.js';
import type { Game } from '../state.js';
import { succeeded } from '../trait.js';
import { GROUPS, regular, runnerAction } from '../turns.js';

export const breakerActions: readonly OldAction<Game>[] = BREAKERS.map((breaker) =>
  runnerAction(breaker, GROUPS.breakers, (runner) => {
    // An IC-Breaker runs on the network entered last, and that is the one whose security it risks.
    const network = openNetworks(runner).at(-1);
    if (!network) return [];
    if (breaker !== SKILLWIRE) return [activation(runner, breaker, network)];
    return operatingSkills(runner).map((skill) => activation(runner, breaker, network, skill));
  }),
);

function operatingSkills(runner: Runner): string[] {
  const skills = openNetworks(runner).flatMap(({ devices }) => devices.map(({ skill }) => skill));
  return [...new Set(skills)].filter((skill) => isTrained(runner.sheet, skill));
}

function activation(runner: Runner, breaker: Breaker, network: Network, skill?: string): OldOffer {
  const { now } = runner;
  const target = skill === undefined ? undefined : { id: skill, name: titled(skill) };
  const attempt = new Attempt(runner, breaker, { skill: 'hacking', on: target?.name, network });
  const earlier = running(now, breaker, skill);
  return regular(runner, {
    target,
    cost: earlier ? 'Hacking · only a raise improves it' : `Hacking → ${breaker.effect(breaker.strength[0])}`,
    closed: earlier?.raised ? 'It is already running at full strength.' : undefined,
    headline: attempt.headline,
    perform(referee: Referee): void {
      const result = attempt.manipulate(referee, network);
      if (!succeeded(result)) return;
      const raised = result.grade === 'raise';
      if (earlier) earlier.raised = raised;
      else now.breakers.push({ id: breaker.id, skill, raised });
      tell(runner, referee, `${breaker.label} is running: ${breaker.effect(strengthOf(now, breaker, skill))}.`, 'good');
    },
  });
}

export const strike = runnerAction(
  {
    id: 'strike',
    label: 'Attack',
    help: "Hacking against the network's Firewall, for ICE Pick damage. One Wound drops a sysop or jockey. A network makes no attacks while its sysop is Shaken or down.",
  },
  GROUPS.fight,
  (runner, rule) =>
    openNetworks(runner).flatMap((network) =>
      operatorsOf(network)
        .filter(({ id }) => byId(runner.state.operators, id).condition !== 'down')
        .map((operator) => {
          const attempt = new Attempt(runner, rule, {
            skill: 'hacking',
            on: operator.name,
            network,
            firewall: firewallOf(network),
          });
          return regular(runner, {
            target: operator,
            cost: attempt.skill,
            closed: running(runner.now, ICE_PICK) ? undefined : 'It needs an ICE Pick running.',
            headline: attempt.headline,
            perform(referee: Referee): void {
              const result = attempt.manipulate(referee, network);
              if (succeeded(result)) hit(runner, referee, attempt, operator, result.grade === 'raise');
            },
          });
        }),
    ),
);

function hit(runner: Runner, referee: Referee, { ask }: Attempt, operator: Operator, raise: boolean): void {
  const { state, now } = runner;
  const damage = new DamageRoll({
    sides: strengthOf(now, ICE_PICK),
    raise,
    modifiers: jokerBonus(runner, now.id),
    toughness: operator.toughness,
    armor: 0,
    hostile: false,
  });
  const blow = referee.roll({ ...ask, label: `${ask.label}, damage` }, damage);
  if (blow === 'unharmed') return;
  const victim = byId(state.operators, operator.id);
  victim.condition = woundsFrom(blow, victim.condition === 'shaken') > 0 ? 'down' : 'shaken';
  tell(runner, referee, `${operator.name} is ${victim.condition === 'down' ? 'down' : 'Shaken'}.`, 'good');
}
