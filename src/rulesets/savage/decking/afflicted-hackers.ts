import type { Rule } from '../../../kit/action.js';
import { titled } from '../../../model/words.js';
import type { TraitAttempt } from '../attempt.js';
import { attributeAttempt, skillAttempt } from '../attempt.js';
import { rollWithBennies } from '../bennies.js';
import { disturb, type Runner } from '../runner.js';
import type { Effect } from '../state.js';
import { succeeded } from '../trait.js';
import { GROUPS, runnerAction, takeAction, whyNoAction } from '../turns.js';
import { COME_TO, whyJackedIn } from './decker.js';
import { labelOf } from './effect-words.js';
import { afflictions, strongPenalty } from './effects.js';
import { loosen } from './ending-effects.js';
import { announce, EVENTS } from './events.js';
import type { Source } from './source.js';

// Hackers under a hostile program: a foe's, a Backfire's, or a teammate's whose area caught them.

export function stunHacker(victim: Runner, source: Source, raised: boolean): void {
  const { referee } = source;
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
  help: 'A free roll once a turn: Vigor against Blind, and Spirit against Lower Trait or Sloth. Against Entangle, an action and an Athletics roll. A success weakens a raised program, and a raise ends it.',
};

/** Marks the turn's free roll against this effect as made. */
function freeRollKey({ casting }: Effect): string {
  return `${BREAK_FREE.id}/${casting}`;
}

function attributeAgainst({ program }: Effect): 'vigor' | 'spirit' {
  return program === 'blind' ? 'vigor' : 'spirit';
}

export const breakFree = runnerAction({
  ...BREAK_FREE,
  group: GROUPS.now,
  targets: (runner) =>
    afflictions(runner, runner.sheet.id).map((effect) => ({
      id: String(effect.casting),
      name: labelOf(runner, effect),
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
    struggle(attributeAttempt(runner, rule, attributeAgainst(effect), { modifiers: [strongPenalty(effect)] }));
  },
  describe: (_, { effect }) => ({
    takes: effect.program === 'entangle' ? 'Athletics' : `${titled(attributeAgainst(effect))} · free`,
  }),
});
