import { tell } from '../../../kit/character.js';
import type { Referee } from '../../../model/referee.js';
import { FULL_MONITOR, woundModifier } from '../damage.js';
import { Test } from '../icon-test.js';
import { programOf, useUp } from '../icons.js';
import { successRoll } from '../pool-roll.js';
import { GROUPS, iconAction, taking } from '../turns.js';
import { isSecretHere } from './sensing.js';

const HEALING = [
  { id: 'nothing', label: 'Nothing healed', tone: 'bad' },
  { id: 'healed', label: 'A box or more', tone: 'good' },
] as const;

export const medic = iconAction(
  {
    id: 'medic',
    label: 'Run Medic',
    help: 'Its rating in dice against 4, 5 or 6, for Light, Moderate or Serious damage. Each success heals a box, and the program loses a point.',
  },
  GROUPS.fight,
  (game, icon, rule) => {
    const { name, now, decker } = icon;
    const program = programOf(icon, 'medic');
    if (!program || now.boxes === 0) return [];
    const pool = { name: 'Medic', dice: program.rating };
    // The target number already reflects the damage, so it is rolled like a resistance, with no wound modifier.
    const test = new Test(game, icon, {
      rule,
      label: rule.label,
      pool,
      purpose: 'soak',
      open: true,
      roll: (all) => successRoll(all, 3 + woundModifier(now.boxes)),
    });
    return [
      taking(game, icon, 'complex', {
        headline: {
          outcomes: HEALING,
          secret: decker ? isSecretHere(decker) : true,
          run: (referee) => (test.preview(referee) > 0 ? 'healed' : 'nothing'),
        },
        perform(referee: Referee): void {
          now.boxes = Math.max(0, now.boxes - test.make(referee));
          useUp(icon, program, 1);
          if (decker) tell(decker, referee, `${name}'s icon is at ${now.boxes} of ${FULL_MONITOR} boxes.`);
        },
      }),
    ];
  },
);
