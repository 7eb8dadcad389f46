import { tell } from '../../../kit/character.js';
import type { Referee } from '../../../model/referee.js';
import { attributeRoll } from '../harm.js';
import { jokerBonus } from '../modifiers.js';
import { tellOfBody } from '../runner.js';
import { succeeded } from '../trait.js';
import { GROUPS, runnerAction } from '../turns.js';
import { COME_TO, durationFor, isExhausted, pointsLeft, recharge, timesTaken, tire } from './decker.js';
import { describe } from './effects.js';
import { PROGRAMS } from './programs.js';
import { announce, damageTarget, endEffects, nameOf, standingOf } from './scene.js';

// A Combat Decker's free actions.

export const maintain = runnerAction(
  {
    id: 'maintain',
    label: 'Maintain',
    help: 'In its last round, 1 PP keeps a program running on one target for as long again.',
  },
  GROUPS.programs,
  (runner) => {
    const { state, sheet, now } = runner;
    return state.effects.flatMap((effect) => {
      const { lasts } = PROGRAMS[effect.program];
      if (effect.caster !== sheet.id || effect.until !== state.round || !lasts) return [];
      const name = `${describe(runner, effect).label} on ${nameOf(runner, effect.on)}`;
      const perform = (referee: Referee): void => {
        now.spent++;
        effect.until = state.round + durationFor(sheet, lasts);
        tell(runner, referee, `${sheet.name} maintains ${name}, through round ${effect.until}.`);
      };
      const closed = pointsLeft(runner) > 0 ? undefined : 'It costs 1 PP, and you have none.';
      return {
        target: { id: `${effect.casting}/${effect.on}`, name },
        cost: '1 PP · free · it ends this round',
        closed,
        perform,
      };
    });
  },
);

export const discharge = runnerAction(
  {
    id: 'discharge',
    label: 'Damage Field hits',
    help: 'Once a turn, for each drone or synth that the GM says is next to the field.',
  },
  GROUPS.programs,
  (runner, rule) => {
    const { scenario, state, sheet } = runner;
    const field = state.effects.findLast(({ caster, program }) => caster === sheet.id && program === 'damage-field');
    if (!field) return [];
    return scenario.targets
      .filter(
        (target) =>
          target.kind !== 'person' &&
          !target.ally &&
          !standingOf(runner, target).out &&
          !state.turn.used.includes(`field/${target.id}`),
      )
      .map((target) => ({
        target,
        cost: 'free · if it is adjacent',
        perform(referee: Referee): void {
          state.turn.used.push(`field/${target.id}`);
          announce(referee, `${sheet.name}'s Damage Field hits ${target.name}.`);
          const ask = {
            actor: sheet.id,
            label: `${sheet.name} · Damage Field on ${target.name}`,
            help: rule.help,
            witnesses: [sheet.id],
          };
          damageTarget(runner, referee, ask, target, {
            sides: field.modifiers.includes('damage') ? 6 : 4,
            raise: false,
            modifiers: jokerBonus(runner, sheet.id),
          });
        },
      }));
  },
);

export const soulDrain = runnerAction(
  { id: 'soul-drain', label: 'Soul Drain', help: 'Takes a level of Fatigue for up to 5 Program Points.' },
  GROUPS.programs,
  (runner) => {
    const { sheet, now } = runner;
    if (now.spent === 0 || timesTaken(sheet, 'Soul Drain') === 0) return [];
    const perform = (referee: Referee): void => {
      recharge(runner, referee, 5, 'Soul Drain');
      tire(runner, referee);
    };
    return [
      {
        cost: 'free · 1 Fatigue',
        closed: isExhausted(now.fatigue + 1) ? 'One more level would incapacitate you.' : undefined,
        perform,
      },
    ];
  },
);

export const lift = runnerAction(
  { id: 'lift', label: 'Lift', help: 'Ends one of your own programs, Malware included.' },
  GROUPS.turn,
  (runner) =>
    runner.state.effects
      .filter(
        ({ caster, program, until }) =>
          caster === runner.sheet.id && (program === 'malware' || (until !== undefined && PROGRAMS[program].lasts)),
      )
      .map((effect) => ({
        target: {
          id: `${effect.casting}/${effect.on}`,
          name: `${describe(runner, effect).label} from ${nameOf(runner, effect.on)}`,
        },
        cost: 'free',
        perform: (referee) => endEffects(runner, referee, [effect]),
      })),
);

export const comeTo = runnerAction(COME_TO, GROUPS.now, (runner, rule) => {
  const { state, sheet, now } = runner;
  const perform = (referee: Referee): void => {
    const { ask, roll } = attributeRoll(runner, rule, 'vigor');
    state.turn.used.push(rule.id);
    now.stunned = !succeeded(referee.roll(ask, roll));
    tellOfBody(
      runner,
      referee,
      `${sheet.name} is ${now.stunned ? 'still' : 'no longer'} Stunned.`,
      now.stunned ? 'bad' : 'good',
    );
  };
  return now.stunned && !state.turn.used.includes(rule.id) ? [{ cost: 'Vigor · free', perform }] : [];
});
