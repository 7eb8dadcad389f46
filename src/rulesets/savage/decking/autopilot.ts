import type { Objective } from '../../../model/scenario.js';
import { byId, type Move } from '../../../model/vocabulary.js';
import type { Runner } from '../runner.js';
import { pointsLeft } from './decker.js';
import { baseCost, PROGRAMS } from './programs.js';
import { conditionOf } from './scene.js';

const WEAPONS = ['bolt', 'burst', 'blast'] as const;
const MORE_DAMAGE = 2;

/** A Combat Decker's best moves against the targets that the job is to take out. */
export function* fight(runner: Runner, goals: readonly Objective[]): Generator<Move> {
  const { scenario, sheet, now } = runner;
  // Damage that nobody tracks would never bring a target down.
  const foes = goals
    .filter((goal) => goal.do === 'defeat')
    .map(({ target }) => byId(scenario.targets, target))
    .filter(({ kind, unplugged, toughness }) => kind !== 'person' && !unplugged && toughness !== undefined)
    .sort(
      (a, b) =>
        Number(conditionOf(runner, b).shaken) - Number(conditionOf(runner, a).shaken) || a.firewall - b.firewall,
    );
  const { plan } = now;
  if (plan) {
    const armed = WEAPONS.some((weapon) => weapon === plan.program);
    const flush = plan.onTheFly || pointsLeft(runner) >= baseCost(PROGRAMS[plan.program]) + MORE_DAMAGE + foes.length;
    if (armed && flush && foes.length > 0 && !plan.modifiers.includes('damage'))
      yield { action: 'modify', target: 'damage' };
    if (armed) for (const { id } of foes) yield { action: 'cast', target: id };
    yield { action: 'cancel', target: plan.program };
  }
  if (foes.length === 0) return;
  if (now.shaken) yield* [...(now.bennies > 1 ? [{ action: 'shake-off' }] : []), { action: 'wait' }];
  for (const weapon of WEAPONS) yield { action: 'prepare', target: weapon };
  if (WEAPONS.some((weapon) => sheet.programs.includes(weapon))) yield { action: 'soul-drain' };
  yield { action: 'improvise', target: 'bolt' };
}
