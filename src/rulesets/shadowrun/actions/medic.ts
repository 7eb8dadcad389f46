import type { Rule } from '../../../kit/action.js';
import { tell } from '../../../kit/character.js';
import { woundModifier } from '../damage.js';
import { EVENTS } from '../events.js';
import { IconRoller } from '../icon-roller.js';
import { hostOf, programOf, useUp } from '../icons.js';
import { isSecretHere } from '../knowledge.js';
import { COMPLEX } from '../passes.js';
import type { Running } from '../state.js';
import { make, type PoolCheck, type Roller, SUCCESS_TEST, type Test } from '../success-test.js';
import { GROUPS, iconAction } from './kinds.js';

const HEALING: PoolCheck<Test, number, Roller> = {
  outcomes: [
    { id: 'nothing', label: 'Nothing healed', tone: 'bad' },
    { id: 'healed', label: 'A box or more', tone: 'good' },
  ],
  outcome: (successes) => (successes > 0 ? 'healed' : 'nothing'),
  roll: (test, referee, roller, spending) => SUCCESS_TEST.roll(test, referee, roller, spending),
};

export const MEDIC: Rule = {
  id: 'medic',
  label: 'Run Medic',
  help: 'Its rating in dice against 4, 5 or 6, for Light, Moderate or Serious damage. Each success heals a box, and the program loses a point.',
};

export const medic = iconAction({
  ...MEDIC,
  group: GROUPS.fight,
  applies: (icon) => icon.now.boxes > 0 && programOf(icon, 'medic') !== undefined,
  cost: COMPLEX,
  roll(icon) {
    const { now, decker } = icon;
    // The target number already reflects the damage, so it is rolled like a resistance, with no wound modifier.
    const roller = new IconRoller(icon, MEDIC, 'soak', { host: hostOf(icon), open: true });
    const { rating } = programOf(icon, 'medic') as Running;
    const terms = { pool: roller.pool('Medic', rating), target: 3 + woundModifier(now.boxes) };
    return { check: HEALING, terms, requests: roller, secret: !decker || isSecretHere(decker) };
  },
  perform(icon, { referee, attempt }) {
    icon.now.boxes = Math.max(0, icon.now.boxes - make(attempt, referee));
    useUp(icon, programOf(icon, 'medic'), 1);
    if (icon.decker) tell(icon.decker, referee, EVENTS.healed(icon));
  },
});
