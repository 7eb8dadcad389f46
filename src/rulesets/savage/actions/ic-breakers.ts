import { uniq } from 'es-toolkit';
import type { Action, Rule } from '../../../kit/action.js';
import { tell } from '../../../kit/character.js';
import { nodeById } from '../../../model/network.js';
import { gather } from '../../../model/quick.js';
import type { Referee } from '../../../model/referee.js';
import type { Named } from '../../../model/vocabulary.js';
import { byId } from '../../../model/vocabulary.js';
import { titled } from '../../../model/words.js';
import type { TraitAttempt } from '../attempt.js';
import { skillAttempt } from '../attempt.js';
import { BREAKERS, ICE_PICK, running, SKILLWIRE, strengthOf } from '../breakers.js';
import { DamageRoll, woundsFrom } from '../damage.js';
import { EVENTS } from '../events.js';
import { jokerBonus } from '../modifiers.js';
import { firewallOf, type Network, type Operator, operatorsOf } from '../network.js';
import { followUp } from '../requests.js';
import { riskOfManipulating } from '../risks.js';
import { isJackedIn, lastEntered, openNetworks, operatorCondition, type Runner } from '../runner.js';
import { isTrained } from '../sheet.js';
import type { Game } from '../state.js';
import { succeeded } from '../trait.js';
import { GROUPS, ONE_ACTION, runnerAction } from '../turns.js';
import { devicesInReach } from './devices.js';
import { manipulate } from './manipulation.js';

/** An IC-Breaker runs on the network entered last, and that is the one whose security it risks. */
export const breakerActions: readonly Action<Game>[] = BREAKERS.map((breaker) =>
  runnerAction<Named | undefined, TraitAttempt>({
    ...breaker,
    group: GROUPS.breakers,
    targets: breaker === SKILLWIRE ? operatingSkills : undefined,
    applies: isJackedIn,
    closed: ({ now }, skill) =>
      running(now, breaker, skill?.id)?.raised ? 'It is already running at full strength.' : undefined,
    cost: ONE_ACTION,
    roll: (runner, skill) =>
      skillAttempt(runner, breaker, { skill: 'hacking', on: skill?.name, network: lastEntered(runner) }),
    perform(runner, { referee, target: skill, attempt }): void {
      const { now } = runner;
      const result = manipulate(runner, referee, attempt, lastEntered(runner) as Network);
      if (!succeeded(result)) return;
      const raised = result.grade === 'raise';
      const earlier = running(now, breaker, skill?.id);
      if (earlier) earlier.raised = raised;
      else now.breakers.push({ id: breaker.id, skill: skill?.id, raised });
      tell(runner, referee, EVENTS.breakerStarted(breaker, strengthOf(now, breaker, skill?.id)));
    },
    describe: (runner, skill) => ({
      risk: riskOfManipulating(runner, lastEntered(runner)),
      takes: running(runner.now, breaker, skill?.id)
        ? 'Hacking · only a raise improves it'
        : `Hacking → ${breaker.effect(breaker.strength[0])}`,
    }),
  }),
);

function operatingSkills(runner: Runner): Named[] {
  return uniq(devicesInReach(runner).map(({ skill }) => skill))
    .filter((skill) => isTrained(runner.sheet, skill))
    .map((skill) => ({ id: skill, name: titled(skill) }));
}

export function operatorsInReach(runner: Runner): Operator[] {
  return gather(openNetworks(runner), operatorsOf);
}

const STRIKE: Rule = {
  id: 'strike',
  label: 'Attack',
  help: "Hacking against the network's Firewall, for ICE Pick damage. One Wound drops a sysop or jockey. A network makes no attacks while its sysop is Shaken or down.",
};

export const strike = runnerAction({
  ...STRIKE,
  group: GROUPS.fight,
  targets: operatorsInReach,
  applies: (runner, operator) => operatorCondition(runner, operator) !== 'down',
  closed: ({ now }) => (running(now, ICE_PICK) ? undefined : 'It needs an ICE Pick running.'),
  cost: ONE_ACTION,
  roll(runner, operator) {
    const network = nodeById(runner.scenario.nodes, operator.network);
    return skillAttempt(runner, STRIKE, {
      skill: 'hacking',
      on: operator.name,
      network,
      firewall: firewallOf(network),
    });
  },
  perform(runner, { referee, target: operator, attempt }): void {
    const result = manipulate(runner, referee, attempt, nodeById(runner.scenario.nodes, operator.network));
    if (succeeded(result)) hit(runner, referee, attempt, operator, result.grade === 'raise');
  },
  describe: (runner, { network }) => ({
    takes: 'Hacking',
    risk: riskOfManipulating(runner, nodeById(runner.scenario.nodes, network)),
  }),
});

function hit(runner: Runner, referee: Referee, { requests }: TraitAttempt, operator: Operator, raise: boolean): void {
  const { state, now } = runner;
  const damage = new DamageRoll({
    sides: strengthOf(now, ICE_PICK),
    raise,
    modifiers: jokerBonus(runner, now.id),
    toughness: operator.toughness,
    armor: 0,
    hostile: false,
  });
  const blow = referee.roll(followUp(requests, 'damage'), damage);
  if (blow === 'unharmed') {
    tell(runner, referee, EVENTS.operatorUnharmed(operator));
    return;
  }
  const victim = byId(state.operators, operator.id);
  victim.condition = woundsFrom(blow, victim.condition === 'shaken') > 0 ? 'down' : 'shaken';
  tell(runner, referee, EVENTS.operatorHurt(operator, victim.condition === 'down'));
}
