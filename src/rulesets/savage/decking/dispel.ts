import { characterOf } from '../../../kit/character.js';
import { resultOf } from '../../../model/checks.js';
import type { Referee } from '../../../model/referee.js';
import type { Option } from '../../../model/vocabulary.js';
import { skillAttempt } from '../attempt.js';
import type { Runner } from '../runner.js';
import { succeeded } from '../trait.js';
import { pick } from './decker.js';
import { describe, effectsOn } from './effects.js';
import { endEffects } from './ending-effects.js';
import { announce, EVENTS } from './events.js';
import { PROGRAMS } from './programs.js';
import { nameOf, ownPrograms, recordOf, targetOf } from './scene.js';
import { rollFor } from './target-roll.js';
import type { Target } from './targets.js';

interface Dispellable extends Option {
  /** Whether its caster keeps it up against this total. */
  holds(referee: Referee, total: number): boolean;
  end(referee: Referee): void;
}

/** The programs on someone that this decker could still end. */
export function dispellable(runner: Runner, id: string): Dispellable[] {
  const { sheet, now } = runner;
  const target = targetOf(runner, id);
  const help = "The program's caster keeps it up by matching the Dispel with Hacking.";
  const theirs = (target ? ownPrograms(runner, target) : []).map((program): Dispellable => {
    const { label } = PROGRAMS[program];
    return {
      id: program,
      label,
      holds(referee, against) {
        const result = rollFor(runner, referee, target as Target, {
          trait: 'hacking',
          label: `Keep ${label} up`,
          help,
          against,
        });
        if (!result) announce(referee, EVENTS.keepingUpLeftToGm(target as Target, label, against));
        return result !== undefined && succeeded(result);
      },
      end(referee) {
        recordOf(runner, target as Target).ended.push(program);
        announce(referee, EVENTS.dispelled(label, target as Target));
      },
    };
  });
  const ours = effectsOn(runner, id)
    .filter(({ casting }) => !now.withstood.includes(casting))
    .map((effect): Dispellable => {
      const { label } = describe(runner, effect);
      return {
        id: `${effect.program}/${effect.casting}`,
        label,
        holds(referee, firewall) {
          if (effect.caster === sheet.id) return false;
          const rule = { id: 'cast', label: `Keep ${label} up`, help };
          const attempt = skillAttempt(characterOf(runner, effect.caster), rule, {
            skill: 'hacking',
            firewall,
            free: true,
          });
          const held = succeeded(resultOf(attempt, referee));
          if (held && effect.program === 'malware') noteFailedDispel(runner, id);
          return held;
        },
        end: (referee) => endEffects(runner, referee, [effect]),
      };
    });
  return [...theirs, ...ours];
}

export function dispel(runner: Runner, referee: Referee, id: string, total: number, everything: boolean): void {
  const all = dispellable(runner, id);
  const picked = everything
    ? undefined
    : pick(runner, referee, `Which program on ${nameOf(runner, id)} do you end?`, 'Its caster opposes you.', all);
  for (const program of all.filter((one) => picked === undefined || one.id === picked)) {
    if (program.holds(referee, total)) announce(referee, EVENTS.withstoodDispel(program.label));
    else program.end(referee);
  }
}

/** Each decker has one try at an infection. */
export function noteFailedDispel(runner: Runner, id: string): void {
  for (const { casting } of effectsOn(runner, id, 'malware'))
    if (!runner.now.withstood.includes(casting)) runner.now.withstood.push(casting);
}
