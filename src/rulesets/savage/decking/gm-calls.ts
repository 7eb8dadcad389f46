import { modifierTotal } from '../../../dice/roll.js';
import type { Rule } from '../../../kit/action.js';
import { charactersOf, tell } from '../../../kit/character.js';
import type { OldAction, OldOffer } from '../../../kit/old-actions.js';
import type { Referee } from '../../../model/referee.js';
import { byId } from '../../../model/vocabulary.js';
import { operatorsOf } from '../network.js';
import { openNetworks, type Runner } from '../runner.js';
import type { Game } from '../state.js';
import { STANDARD_TARGET, succeeded } from '../trait.js';
import { GROUPS, runnerAction } from '../turns.js';
import { enjoyJoker, isDecker, pointsAnHour, recharge } from './decker.js';
import { describe, strongPenalty } from './effects.js';
import { isInfected, mend, worsen } from './malware.js';
import { announce, endEffects, endShaken, leaveToGm, nameOf, putOut, rollFor, standingOf, targetOf } from './scene.js';

// What happens in the fight, or after it, by other hands than the hackers'.

function gmCall(rule: Rule, offers: (runner: Runner) => OldOffer[]): OldAction<Game> {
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
      perform(referee): void {
        endEffects(runner, referee, [effect]);
        // Malware that was resisted never gave its first level of Fatigue.
        const target = targetOf(runner, effect.on);
        if (target && effect.program === 'malware') mend(runner, referee, target);
      },
    })),
);

export const shakeOperator = gmCall(
  {
    id: 'shake-operator',
    label: 'Shake',
    help: 'For a jockey or sysop whom the rest of the crew has Shaken or Stunned.',
  },
  (runner) =>
    openNetworks(runner)
      .flatMap(operatorsOf)
      .filter(({ id }) => byId(runner.state.operators, id).condition === 'alert')
      .map(({ id, name }) => ({
        target: { id, name },
        perform(referee): void {
          byId(runner.state.operators, id).condition = 'shaken';
          tell(runner, referee, `${name} is Shaken.`, 'good');
        },
      })),
);

export const dealJoker = gmCall(
  {
    id: 'joker',
    label: 'Joker for',
    help: 'For when your own Action Cards deal one: +2 to Trait and damage rolls this round, a Benny for every player, and any Power Surge.',
  },
  (runner) => {
    const { scenario, state, sheet } = runner;
    const perform = (referee: Referee): void => {
      state.jokers.push(sheet.id);
      referee.tell({ text: `${sheet.name} has a Joker.`, tone: 'good' }, 'everyone');
      enjoyJoker(runner, referee);
    };
    const isDue = isDecker(sheet) && !scenario.houseRules.actionCards && !state.jokers.includes(sheet.id);
    return isDue ? [{ target: { id: sheet.id, name: sheet.name }, perform }] : [];
  },
);

export const doubt = gmCall(
  { id: 'doubt', label: 'Test the Illusion on', help: 'A drone or synth that has cause to doubt it rolls Smarts.' },
  (runner) => {
    const { scenario, state } = runner;
    const illusion = state.effects.findLast(({ program }) => program === 'illusion');
    if (!illusion) return [];
    const modifiers = [{ label: 'Raise', value: illusion.raised ? -2 : 0 }, strongPenalty(illusion)];
    const help = 'Smarts, to see an Illusion for what it is.';
    const test = { trait: 'smarts', label: 'Doubt the Illusion', help, against: STANDARD_TARGET, modifiers };
    return scenario.targets
      .filter((target) => target.kind !== 'person' && !standingOf(runner, target).out)
      .map((target) => ({
        target,
        perform(referee): void {
          const result = rollFor(runner, referee, target, test);
          if (!result)
            leaveToGm(referee, `${target.name} sees through it`, 'smarts', STANDARD_TARGET - modifierTotal(modifiers));
          else if (succeeded(result)) announce(referee, `${target.name} sees through the Illusion.`, false);
          else announce(referee, `${target.name} is taken in by the Illusion.`);
        },
      }));
  },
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
      for (const target of scenario.targets) mend(runner, referee, target);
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
    const infected = runner.scenario.targets.filter(({ id }) => isInfected(runner, id));
    const perform = (referee: Referee): void => {
      referee.tell({ text: 'The sun sets.' }, 'everyone');
      runner.now.plan = undefined;
      for (const target of infected) worsen(runner, referee, target);
    };
    return infected.length > 0 ? [{ perform }] : [];
  },
);
