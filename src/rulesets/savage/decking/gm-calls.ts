import { charactersOf, type Rule } from '../../../engine/character.js';
import type { Referee } from '../../../engine/referee.js';
import type { Action, Offer } from '../../../engine/rule-set.js';
import type { Runner } from '../runner.js';
import type { Game } from '../state.js';
import { STANDARD_TARGET, succeeded } from '../trait.js';
import { GROUPS, runnerAction } from '../turns.js';
import { isDecker, pointsAnHour, recharge } from './decker.js';
import { describe, effectsOn } from './effects.js';
import { SICK, sicken } from './resolution.js';
import { endEffects, endShaken, nameOf, putOut, rollFor, standingOf } from './scene.js';
import type { Target } from './targets.js';

// What happens in the fight, or after it, by other hands than the hackers'.

function gmCall(rule: Rule, offers: (runner: Runner) => Offer[]): Action<Game> {
  return { ...runnerAction(rule, GROUPS.scene, offers), forGm: true };
}

export const takeOut = gmCall(
  { id: 'take-out', label: 'Take out', help: 'For a target that the rest of the crew has dealt with.' },
  (runner) =>
    runner.scenario.targets
      .filter((target) => !standingOf(runner, target).out)
      .map((target) => ({
        target,
        perform: (referee) => putOut(runner, referee, target, 'is out of the fight'),
      })),
);

export const steady = gmCall(
  { id: 'steady', label: 'End Shaken for', help: 'For a target that has recovered, with your own dice or a Benny.' },
  (runner) =>
    runner.scenario.targets
      .filter((target) => standingOf(runner, target).shaken && !standingOf(runner, target).out)
      .map((target) => ({ target, perform: (referee) => endShaken(runner, referee, target) })),
);

export const endEffect = gmCall(
  {
    id: 'end-effect',
    label: 'End',
    help: 'For a program that its victim has resisted or shaken off, with your own dice.',
  },
  (runner) =>
    runner.state.effects.map((effect) => ({
      target: {
        id: `${effect.casting}/${effect.on}`,
        name: `${describe(runner, effect).label} on ${nameOf(runner, effect.on)}`,
      },
      perform: (referee) => endEffects(runner, referee, [effect]),
    })),
);

const ROUNDS_AN_HOUR = 600;

export const anHour = gmCall(
  {
    id: 'rest',
    label: "An hour's rest",
    help: 'Restores Program Points and a level of Fatigue, and lets programs run out. The round does not change.',
  },
  (runner) => {
    const { state, scenario } = runner;
    const perform = (referee: Referee): void => {
      referee.tell({ text: 'An hour passes.' }, 'everyone');
      runner.now.plan = undefined;
      for (const hacker of charactersOf(runner)) {
        recharge(hacker, referee, pointsAnHour(hacker.sheet), 'Rest');
        hacker.now.fatigue = Math.max(0, hacker.now.fatigue - 1);
        hacker.now.backfires = hacker.now.backfires.filter((backfire) => backfire !== 'die-for-now');
      }
      endEffects(
        runner,
        referee,
        state.effects.filter(({ program, until = 0 }) => program !== 'malware' && until < state.round + ROUNDS_AN_HOUR),
      );
      for (const effect of state.effects) if (effect.until !== undefined) effect.until -= ROUNDS_AN_HOUR;
    };
    return scenario.hackers.some(isDecker) ? [{ perform }] : [];
  },
);

export const sunset = gmCall(
  {
    id: 'sunset',
    label: 'A sunset',
    help: 'Malware takes another level of Fatigue. Whoever it has already incapacitated rolls Vigor or dies.',
  },
  (runner) => {
    const infected = runner.scenario.targets.filter(({ id }) => effectsOn(runner, id, 'malware').length > 0);
    const perform = (referee: Referee): void => {
      referee.tell({ text: 'The sun sets.' }, 'everyone');
      runner.now.plan = undefined;
      for (const target of infected) {
        if (standingOf(runner, target).out === SICK) clingOn(runner, referee, target);
        else if (!standingOf(runner, target).out) sicken(runner, referee, target);
      }
    };
    return infected.length > 0 ? [{ perform }] : [];
  },
);

function clingOn(runner: Runner, referee: Referee, target: Target): void {
  const help = 'Once Malware has incapacitated it, a Vigor roll each day to avoid death.';
  const result = rollFor(runner, referee, target, {
    trait: 'vigor',
    label: 'Survive Malware',
    help,
    against: STANDARD_TARGET,
  });
  if (!result)
    referee.tell({ text: `${target.name} dies unless it makes a Vigor roll, which the GM makes.` }, 'everyone');
  if (!result || succeeded(result)) return;
  putOut(runner, referee, target, 'is dead');
  runner.state.effects = runner.state.effects.filter(({ on }) => on !== target.id);
}
