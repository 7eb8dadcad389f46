import type { Opposition } from '../model/opposition.js';
import type { World } from '../model/state.js';
import type { RuleSet } from './rule-set.js';

const FACELESS: Opposition = { name: 'Security', emblem: 'eye', remarks: {} };

/** The game's own, with whatever the scenario says in its place. */
export function oppositionOf({ display }: RuleSet, world: World): Opposition {
  const stock = display.opposition?.(world) ?? FACELESS;
  const { name = stock.name, emblem = stock.emblem, remarks } = world.scenario.opposition ?? {};
  return { name, emblem, remarks: { ...stock.remarks, ...remarks } };
}
