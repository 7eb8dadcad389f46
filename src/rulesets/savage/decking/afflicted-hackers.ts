import type { Rule } from '../../../kit/action.js';
import { characterOf, isHacker } from '../../../kit/character.js';
import type { Referee } from '../../../model/referee.js';
import type { TraitAttempt } from '../attempt.js';
import { attributeAttempt, skillAttempt } from '../attempt.js';
import { rollWithBennies } from '../bennies.js';
import { disturb, type Runner } from '../runner.js';
import type { Effect, Game } from '../state.js';
import { succeeded } from '../trait.js';
import { GROUPS, runnerAction, takeAction, whyNoAction } from '../turns.js';
import { COME_TO, whyJackedIn } from './decker.js';
import { afflictions, strongPenalty } from './effects.js';
import { loosen } from './ending-effects.js';
import type { Source } from './events.js';
import { announce, EVENTS } from './events.js';
import { PROGRAMS, type ProgramId } from './programs.js';

// Hackers who are caught in the area of Blind, Confusion, Entangle or Stun.

export function caughtHacker(game: Game, program: ProgramId, id: string): Runner | undefined {
  return PROGRAMS[program].aim === 'foe' && isHacker(game, id) ? characterOf(game, id) : undefined;
}

export function stunHacker(victim: Runner, referee: Referee, source: Source, raised: boolean): void {
  const { state, sheet, now } = victim;
  const rule = { ...COME_TO, label: 'Resist Stun', help: 'A Vigor roll, at −2 after a raise.' };
  const modifiers = [{ label: 'Raise', value: raised ? -2 : 0 }];
  if (succeeded(rollWithBennies(victim, referee, attributeAttempt(victim, rule, 'vigor', { modifiers })))) {
    announce(referee, EVENTS.resistedStun(sheet, source));
    return;
  }
  now.stunned = true;
  disturb(victim);
  // Recovery is rolled at the start of a turn, and not between the actions of this one.
  state.turn.used.push(COME_TO.id);
  announce(referee, EVENTS.stunned(sheet, source));
}

const BREAK_FREE: Rule = {
  id: 'break-free',
  label: 'Shake off',
  help: 'Against Blind, a free Vigor roll once a turn. Against Entangle, an action and an Athletics roll. A success weakens a raised program, and a raise ends it.',
};

/** Marks the turn's free roll against this effect as made. */
function freeRollKey({ casting }: Effect): string {
  return `${BREAK_FREE.id}/${casting}`;
}

export const breakFree = runnerAction({
  ...BREAK_FREE,
  group: GROUPS.now,
  targets: (runner) =>
    afflictions(runner, runner.sheet.id).map((effect) => ({
      id: String(effect.casting),
      name: PROGRAMS[effect.program].label,
      effect,
    })),
  closed(runner, { effect }) {
    if (effect.program === 'entangle') return whyNoAction(runner) ?? whyJackedIn(runner);
    return runner.state.turn.used.includes(freeRollKey(effect)) ? 'Only once a turn.' : undefined;
  },
  roll: (runner, { name, effect }) =>
    effect.program === 'entangle' ? skillAttempt(runner, BREAK_FREE, { skill: 'athletics', on: name }) : undefined,
  perform(runner, { referee, target: { name, effect }, attempt: athletics }): void {
    const struggle = (attempt: TraitAttempt): void =>
      loosen(runner, referee, effect, rollWithBennies(runner, referee, attempt));
    if (athletics) {
      takeAction(runner, () => struggle(athletics));
      return;
    }
    runner.state.turn.used.push(freeRollKey(effect));
    const rule = { ...BREAK_FREE, label: `${BREAK_FREE.label} ${name}` };
    struggle(attributeAttempt(runner, rule, 'vigor', { modifiers: [strongPenalty(effect)] }));
  },
  describe: (_, { effect }) => ({ takes: effect.program === 'entangle' ? 'Athletics' : 'Vigor · free' }),
});
