import type { Modifier } from '../../../dice/roll.js';
import { type Action, type ActionRules, hackerActions } from '../../../kit/action.js';
import type { Referee } from '../../../model/referee.js';
import type { Named } from '../../../model/vocabulary.js';
import { nearestNode } from '../places.js';
import { rollOrRetry } from '../retrying.js';
import type { Skill } from '../sheet.js';
import type { SkillAttempt } from '../skill-attempt.js';
import { SHORT_NAMES, skillAttempt, whyUnskilled } from '../skill-attempt.js';
import type { Cyberjacker, Game } from '../state.js';
import { riskOfFailing } from './risks.js';

interface SkillRules<Target>
  extends Omit<ActionRules<Cyberjacker, Target, undefined>, 'roll' | 'perform' | 'describe'> {
  readonly skill: Skill;
  readonly difficulty?: Modifier;
  succeed(hacker: Cyberjacker, referee: Referee, target: NoInfer<Target>): void;
  /** Follows the skill's name on the button. */
  note?(hacker: Cyberjacker, target: NoInfer<Target>): string | undefined;
}

/** An action that is one skill roll, made where the hacker is. */
export function skillAction<Target extends Named>(rules: SkillRules<Target>): Action<Game> {
  const { skill, difficulty, closed, succeed, note } = rules;
  return hackerActions<Game>()<Target, SkillAttempt>({
    ...rules,
    closed: (hacker, target) => closed?.(hacker, target) ?? whyUnskilled(hacker, skill),
    roll: (hacker, { name }) => skillAttempt(hacker, rules, skill, nearestNode(hacker), name, difficulty),
    perform(hacker, { referee, target, attempt }): void {
      if (rollOrRetry(hacker, referee, attempt, rules, target)) succeed(hacker, referee, target);
    },
    describe: (hacker, target) => ({
      takes: [SHORT_NAMES[skill], note?.(hacker, target)].filter(Boolean).join(' '),
      risk: riskOfFailing(hacker, nearestNode(hacker)),
    }),
  });
}
