import type { Rule } from '../../../kit/action.js';
import { whyDisabled } from '../../../kit/assets.js';
import { nodeById } from '../../../model/network.js';
import { byId } from '../../../model/vocabulary.js';
import { manipulate } from '../actions/manipulation.js';
import { skillAttempt } from '../attempt.js';
import { SKILLWIRE, strengthOf } from '../breakers.js';
import type { Network } from '../network.js';
import { isInside, type Runner } from '../runner.js';
import { isTrained } from '../sheet.js';
import { succeeded } from '../trait.js';
import { GROUPS, ONE_ACTION, runnerAction } from '../turns.js';
import { conditionOf, standingFoes, TAKEN_OVER } from './scene.js';
import { attackModifiers, wound } from './target-attack.js';
import type { Target } from './targets.js';

const DRONE_FIRE: Rule = {
  id: 'drone-fire',
  label: 'Turn',
  help: "Fires the weapon of a drone on your VCI, with your own Shooting against 4. A raise adds a d6 to the damage. As with any device, a miss activates the network's security.",
};

/** The armed targets that this hacker took over before anything else brought them down. */
function dronesOf(runner: Runner): Target[] {
  return runner.scenario.targets.filter(
    (target) =>
      target.damage && runner.now.vci.includes(target.device ?? '') && conditionOf(runner, target).out === TAKEN_OVER,
  );
}

function homeOf({ scenario }: Runner, { device = '' }: Target): Network {
  return nodeById(scenario.nodes, device);
}

export const droneFire = runnerAction({
  ...DRONE_FIRE,
  group: GROUPS.devices,
  targets: (runner: Runner) =>
    dronesOf(runner).flatMap((drone) =>
      standingFoes(runner).map((foe) => ({
        id: `${drone.id}/${foe.id}`,
        name: `${drone.name} on ${foe.name}`,
        drone,
        foe,
      })),
    ),
  applies: (runner, { drone }) => isInside(runner, homeOf(runner, drone)),
  closed: (runner, { drone }) =>
    whyDisabled(runner, byId(homeOf(runner, drone).devices, drone.device as string)) ??
    (isTrained(runner.sheet, 'shooting') ? undefined : 'It needs the Shooting skill.'),
  cost: ONE_ACTION,
  roll(runner, { name, drone, foe }) {
    const modifiers = [
      ...attackModifiers(runner, drone, foe, 'shooting'),
      { label: SKILLWIRE.label, value: strengthOf(runner.now, SKILLWIRE, 'shooting') },
    ];
    return skillAttempt(runner, DRONE_FIRE, { skill: 'shooting', on: name, network: homeOf(runner, drone), modifiers });
  },
  perform(runner, { referee, target: { drone, foe }, attempt }): void {
    const result = manipulate(runner, referee, attempt, homeOf(runner, drone));
    if (succeeded(result)) wound(runner, referee, drone, foe, result.grade === 'raise');
  },
  describe: (_, { drone }) => ({ takes: `Shooting · ${drone.damage} damage`, risk: 'A miss wakes security' }),
});
