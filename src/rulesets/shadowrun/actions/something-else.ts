import { improvisation } from '../../../kit/old-improvising.js';
import { titled, titledOptions } from '../../../model/words.js';
import { Test } from '../icon-test.js';
import { hostOf, personaIcon } from '../icons.js';
import { MARGINS, marginOutcome, Operation } from '../operation.js';
import { successRoll } from '../pool-roll.js';
import type { Skill } from '../sheet.js';
import type { Game } from '../state.js';
import { actingIcon, taking } from '../turns.js';

const SKILLS: readonly Skill[] = ['decking', 'computer', 'programming'];

export const somethingElse = improvisation<Game>({
  help: 'It is a complex action. At a host it is an operation resisted against Masking, and feeds the Security Tally.',
  difficulties: [
    { label: 'Routine (3)', value: 3 },
    { label: 'Average (4)', value: 4 },
    { label: 'Challenging (5)', value: 5 },
    { label: 'Difficult (6)', value: 6 },
    { label: 'Extreme (9)', value: 9 },
  ],
  skills: () => titledOptions(SKILLS),
  attempt(decker, { rule, words, skill: named, difficulty: { value: target } }) {
    const icon = personaIcon(decker);
    const host = hostOf(decker, icon);
    const skill = named as Skill;
    if (host) {
      const operation = new Operation(
        icon,
        { ...rule, skill, subsystem: 'control', resistedBy: 'masking', target },
        host,
        words,
      );
      return { headline: operation.headline, make: (referee) => (operation.make(referee) ?? 0) > 0 };
    }
    const test = new Test(decker, icon, {
      rule,
      label: `${rule.label} ${words}`,
      pool: { name: titled(skill), dice: icon.skills[skill] },
      purpose: 'act',
      open: true,
      roll: (pool) => successRoll(pool, target),
    });
    return {
      headline: { outcomes: MARGINS, secret: false, run: (referee) => marginOutcome(test.preview(referee)) },
      make: (referee) => test.make(referee) > 0,
    };
  },
  taking(decker, offer) {
    const closed = actingIcon(decker)?.role === 'agent' ? "This is your Agent's pass." : undefined;
    return taking(decker, personaIcon(decker), 'complex', { ...offer, closed });
  },
});
