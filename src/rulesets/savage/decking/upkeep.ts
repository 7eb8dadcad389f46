import type { Rule } from '../../../kit/action.js';
import { tell } from '../../../kit/character.js';
import { resultOf } from '../../../model/checks.js';
import type { RollRequest } from '../../../model/referee.js';
import { attributeAttempt } from '../attempt.js';
import { ownRequest } from '../requests.js';
import type { Runner } from '../runner.js';
import { tellOfBody } from '../runner.js';
import { timesTaken } from '../sheet.js';
import type { Effect } from '../state.js';
import { succeeded } from '../trait.js';
import { GROUPS, runnerAction } from '../turns.js';
import { COME_TO, durationFor, isExhausted, pointsLeft, recharge, tire } from './decker.js';
import { strengthAgainst } from './defenses.js';
import { isRunning } from './effects.js';
import { effectAsTarget, endEffects } from './ending-effects.js';
import { announce, EVENTS } from './events.js';
import { PROGRAMS } from './programs.js';
import { standingFoes } from './scene.js';
import { damageTarget, programDamageModifiers } from './target-harm.js';
import type { Target } from './targets.js';

// A Combat Decker's free actions.

function ownEffects({ state, sheet }: Runner): Effect[] {
  return state.effects.filter(({ caster }) => caster === sheet.id);
}

export const maintain = runnerAction({
  id: 'maintain',
  label: 'Maintain',
  help: 'In its last round, 1 PP keeps a program running on one target for as long again.',
  group: GROUPS.programs,
  targets: (runner) =>
    ownEffects(runner)
      .filter(({ program, until }) => until === runner.state.round && PROGRAMS[program].lasts)
      .map((effect) => effectAsTarget(runner, effect, 'on')),
  closed: (runner) => (pointsLeft(runner) > 0 ? undefined : 'It costs 1 PP, and you have none.'),
  perform(runner, { referee, target }): void {
    const { state, sheet, now } = runner;
    const { effect } = target;
    now.spent++;
    effect.until = state.round + durationFor(sheet, PROGRAMS[effect.program].lasts as number);
    tell(runner, referee, EVENTS.maintained(sheet, target, effect.until));
  },
  describe: () => ({ takes: '1 PP · free · it ends this round' }),
});

const DISCHARGE: Rule = {
  id: 'discharge',
  label: 'Damage Field hits',
  help: 'Once a turn, for each drone or synth that the GM says is next to the field, and whose Firewall the casting met.',
};

function damageFields(runner: Runner): Effect[] {
  return ownEffects(runner).filter(({ program }) => program === 'damage-field');
}

function fieldsThatReach(runner: Runner, target: Target): Effect[] {
  return damageFields(runner).filter((field) => strengthAgainst(runner, field, target) > 0);
}

export const discharge = runnerAction({
  ...DISCHARGE,
  group: GROUPS.programs,
  targets: (runner) => (damageFields(runner).length > 0 ? standingFoes(runner) : []),
  applies: (runner, target) => target.kind !== 'person' && !runner.state.turn.used.includes(`field/${target.id}`),
  closed: (runner, target) =>
    fieldsThatReach(runner, target).length > 0 ? undefined : `${target.name}'s Firewall holds against this casting.`,
  perform(runner, { referee, target }): void {
    const { state, sheet } = runner;
    state.turn.used.push(`field/${target.id}`);
    announce(referee, EVENTS.fieldHit(sheet, target));
    const request = (): RollRequest => ownRequest(sheet, `Damage Field on ${target.name}`, DISCHARGE.help);
    const sides = fieldsThatReach(runner, target).some(({ modifiers }) => modifiers.includes('damage')) ? 6 : 4;
    const modifiers = programDamageModifiers(runner, sheet.id, target);
    damageTarget(runner, referee, request, target, { sides, raise: false, modifiers });
  },
  describe: () => ({ takes: 'free · if it is adjacent' }),
});

export const soulDrain = runnerAction({
  id: 'soul-drain',
  label: 'Soul Drain',
  help: 'Takes a level of Fatigue for up to 5 Program Points.',
  group: GROUPS.programs,
  applies: ({ sheet, now }) => now.spent > 0 && timesTaken(sheet, 'Soul Drain') > 0,
  closed: ({ now }) => (isExhausted(now.fatigue + 1) ? 'One more level would incapacitate you.' : undefined),
  perform(runner, { referee }): void {
    recharge(runner, referee, 5, 'Soul Drain');
    tire(runner, referee);
  },
  describe: () => ({ takes: 'free · 1 Fatigue' }),
});

export const lift = runnerAction({
  id: 'lift',
  label: 'Lift',
  help: 'Ends one of your own programs, Malware included.',
  group: GROUPS.turn,
  targets: (runner) =>
    ownEffects(runner)
      .filter((effect) => effect.program === 'malware' || isRunning(effect))
      .map((effect) => effectAsTarget(runner, effect, 'from')),
  perform: (runner, { referee, target: { effect } }) => endEffects(runner, referee, [effect]),
  describe: () => ({ takes: 'free' }),
});

export const comeTo = runnerAction({
  ...COME_TO,
  group: GROUPS.now,
  applies: ({ state, now }) => now.stunned && !state.turn.used.includes(COME_TO.id),
  perform(runner, { referee }): void {
    const { state, sheet, now } = runner;
    state.turn.used.push(COME_TO.id);
    now.stunned = !succeeded(resultOf(attributeAttempt(runner, COME_TO, 'vigor'), referee));
    tellOfBody(runner, referee, now.stunned ? EVENTS.stayedStunned(sheet) : EVENTS.cameTo(sheet));
  },
  describe: () => ({ takes: 'Vigor · free' }),
});
