import { type Modifier, modifierTotal, nonZero } from '../../dice/roll.js';
import type { Rule } from '../../kit/action.js';
import { upgradesFromPoints } from './alerts.js';
import { COMPUTERS, type ComputersAttempt } from './computers-check.js';
import { opposition, skillDice } from './difficulty.js';
import { poolOf } from './narrative-dice.js';
import type { Slicer } from './state.js';
import { VI } from './steps.js';

/** The VI's check against one slicer. */
export function viAttempt(slicer: Slicer, rule: Omit<Rule, 'id'>, distraction: readonly Modifier[]): ComputersAttempt {
  const { scenario, sheet } = slicer;
  const { name, intellect, computers } = scenario.vi;
  const upgrades = upgradesFromPoints(slicer);
  const setback = distraction.length > 0 ? -modifierTotal(distraction) : 0;
  return {
    check: COMPUTERS,
    terms: { pool: poolOf(skillDice(intellect, computers, upgrades), opposition(sheet.computers, [], 0), 0, setback) },
    requests: {
      request: () => ({
        actor: VI,
        label: `${name} · ${rule.label} ${sheet.name}`,
        help: rule.help,
        witnesses: [sheet.id],
      }),
      modifiers: () =>
        nonZero([
          { label: 'Intrusion: upgrades', value: upgrades },
          ...distraction.map(({ label, value }) => ({ label: `${label}: Setback`, value: -value })),
        ]),
      hostile: true,
    },
  };
}
