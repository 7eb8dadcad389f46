import { characterOf, isHacker } from '../../../kit/character.js';
import type { OldOffer } from '../../../kit/old-actions.js';
import type { Referee } from '../../../model/referee.js';
import { Attempt } from '../attempt.js';
import { rollWithBennies } from '../bennies.js';
import { attributeRoll } from '../harm.js';
import { disturb, type Runner } from '../runner.js';
import type { Game } from '../state.js';
import { succeeded } from '../trait.js';
import { GROUPS, regular, runnerAction } from '../turns.js';
import { COME_TO, whyJackedIn } from './decker.js';
import { afflictions, strongPenalty } from './effects.js';
import { PROGRAMS, type ProgramId } from './programs.js';
import { announce, loosen } from './scene.js';

// Hackers who are caught in the area of Blind, Confusion, Entangle or Stun.

export function caughtHacker(game: Game, program: ProgramId, id: string): Runner | undefined {
  return PROGRAMS[program].aim === 'foe' && isHacker(game, id) ? characterOf(game, id) : undefined;
}

/** `source` is such as `Neon's Stun`. */
export function stunHacker(victim: Runner, referee: Referee, source: string, raised: boolean): void {
  const { state, sheet, now } = victim;
  const rule = { ...COME_TO, label: 'Resist Stun', help: 'A Vigor roll, at −2 after a raise.' };
  const modifiers = [{ label: 'Raise', value: raised ? -2 : 0 }];
  if (succeeded(rollWithBennies(victim, referee, attributeRoll(victim, rule, 'vigor', { modifiers })))) {
    announce(referee, `${sheet.name} resists ${source}.`);
    return;
  }
  now.stunned = true;
  disturb(victim);
  // Recovery is rolled at the start of a turn, and not between the actions of this one.
  state.turn.used.push(COME_TO.id);
  announce(referee, `${sheet.name} is Stunned by ${source}.`, false);
}

export const breakFree = runnerAction(
  {
    id: 'break-free',
    label: 'Shake off',
    help: 'Against Blind, a free Vigor roll once a turn. Against Entangle, an action and an Athletics roll. A success weakens a raised program, and a raise ends it.',
  },
  GROUPS.now,
  (runner, rule) =>
    afflictions(runner, runner.sheet.id).map((effect): OldOffer => {
      const { label } = PROGRAMS[effect.program];
      const target = { id: String(effect.casting), name: label };
      if (effect.program === 'entangle') {
        const attempt = new Attempt(runner, rule, { skill: 'athletics', on: label });
        return regular(runner, {
          target,
          cost: attempt.skill,
          closed: whyJackedIn(runner),
          headline: attempt.headline,
          perform: (referee) => loosen(runner, referee, effect, attempt.make(referee)),
        });
      }
      const { used } = runner.state.turn;
      const once = `${rule.id}/${effect.casting}`;
      const named = { ...rule, label: `${rule.label} ${label}` };
      return {
        target,
        cost: 'Vigor · free',
        closed: used.includes(once) ? 'Only once a turn.' : undefined,
        perform(referee: Referee): void {
          const roll = attributeRoll(runner, named, 'vigor', { modifiers: [strongPenalty(effect)] });
          used.push(once);
          loosen(runner, referee, effect, rollWithBennies(runner, referee, roll));
        },
      };
    }),
);
