import { charactersOf, tell } from '../../../kit/character.js';
import { byId } from '../../../model/vocabulary.js';
import { operatorsInReach } from '../actions/ic-breakers.js';
import type { Runner } from '../runner.js';
import { operatorCondition } from '../runner.js';
import type { Effect, Game } from '../state.js';
import { GROUPS, runnerAction } from '../turns.js';
import { enjoyJoker, isDecker, pointsAnHour, recharge } from './decker.js';
import { strengthAgainst } from './defenses.js';
import { strongPenalty } from './effects.js';
import { effectAsTarget, endEffects } from './ending-effects.js';
import { announce, EVENTS } from './events.js';
import { rollOrAsk } from './gm-roll.js';
import { infectedIn, mend, worsen } from './malware.js';
import { finishWipes } from './mind-wipe.js';
import { conditionOf, isOut, recordOf } from './scene.js';
import { endShaken, putOut } from './target-harm.js';
import type { Target } from './targets.js';

// What happens in the fight, or after it, by other hands than the hackers'.

const GM_CALL = { group: GROUPS.scene, forGm: true };

function everyTarget({ scenario }: Runner): Target[] {
  return scenario.targets;
}

export const takeOut = runnerAction({
  id: 'take-out',
  label: 'Take out',
  help: 'For a target that the rest of the crew has dealt with.',
  ...GM_CALL,
  targets: everyTarget,
  applies: (runner, target) => !isOut(runner, target),
  perform: (runner, { referee, target }) => putOut(runner, referee, target, 'is out of the fight'),
});

export const steady = runnerAction({
  id: 'steady',
  label: 'End Shaken for',
  help: 'For a target that has recovered, with your own dice or a Benny.',
  ...GM_CALL,
  targets: everyTarget,
  applies: (runner, target) => conditionOf(runner, target).shaken && !isOut(runner, target),
  perform: (runner, { referee, target }) => endShaken(runner, referee, target),
});

export const endEffect = runnerAction({
  id: 'end-effect',
  label: 'End',
  help: 'For a program that its victim has shaken off with your own dice, or that the story ends.',
  ...GM_CALL,
  targets: (runner) => runner.state.effects.map((effect) => effectAsTarget(runner, effect, 'on')),
  perform: (runner, { referee, target: { effect } }) => endEffects(runner, referee, [effect]),
});

export const shakeOperator = runnerAction({
  id: 'shake-operator',
  label: 'Shake',
  help: 'For a jockey or sysop whom the rest of the crew has Shaken or Stunned.',
  ...GM_CALL,
  targets: operatorsInReach,
  applies: (runner, operator) => operatorCondition(runner, operator) === 'alert',
  perform(runner, { referee, target: operator }): void {
    byId(runner.state.operators, operator.id).condition = 'shaken';
    tell(runner, referee, EVENTS.operatorShaken(operator));
  },
});

export const dealJoker = runnerAction({
  id: 'joker',
  label: 'Joker for',
  help: 'For when your own Action Cards deal one: +2 to Trait and damage rolls this round, a Benny for every player, and any Power Surge.',
  ...GM_CALL,
  targets: ({ sheet }) => [sheet],
  applies: ({ scenario, state, sheet }) =>
    isDecker(sheet) && !scenario.houseRules.actionCards && !state.jokers.includes(sheet.id),
  perform(runner, { referee, target: sheet }): void {
    runner.state.jokers.push(sheet.id);
    announce(referee, EVENTS.drewJoker(sheet));
    enjoyJoker(runner, referee);
  },
});

function illusionsIn({ state }: Game): Effect[] {
  return state.effects.filter(({ program }) => program === 'illusion');
}

/** The latest that got through its Firewall. */
function illusionSeenBy(game: Game, target: Target): Effect | undefined {
  return illusionsIn(game).findLast((illusion) => strengthAgainst(game, illusion, target) > 0);
}

export const doubt = runnerAction({
  id: 'doubt',
  label: 'Test the Illusion on',
  help: 'A drone or synth whose Firewall the casting met rolls Smarts. If it fails, it wastes its next attack on the image.',
  ...GM_CALL,
  targets: (runner) => (illusionsIn(runner).length > 0 ? runner.scenario.targets : []),
  applies: (runner, target) => target.kind !== 'person' && !isOut(runner, target),
  closed: (runner, target) =>
    illusionSeenBy(runner, target) ? undefined : `${target.name}'s Firewall held, so it sees no image.`,
  perform(runner, { referee, target }): void {
    const illusion = illusionSeenBy(runner, target) as Effect;
    const raised = strengthAgainst(runner, illusion, target) > 1;
    const modifiers = [{ label: 'Raise', value: raised ? -2 : 0 }, strongPenalty(illusion)];
    const help = 'Smarts, to see an Illusion for what it is.';
    const test = { trait: 'smarts', label: 'Doubt the Illusion', help, modifiers };
    if (rollOrAsk(runner, referee, target, test) === 'success') {
      announce(referee, EVENTS.sawThrough(target));
    } else {
      recordOf(runner, target).holdsFire = true;
      announce(referee, EVENTS.takenIn(target));
    }
  },
});

const ROUNDS_AN_HOUR = 600;

export const anHour = runnerAction({
  id: 'rest',
  label: "An hour's rest",
  help: 'Restores Program Points and a level of Fatigue, and lets programs run out. The round does not change.',
  ...GM_CALL,
  applies: ({ scenario }) => scenario.hackers.some(isDecker),
  perform(runner, { referee }): void {
    const { state, scenario } = runner;
    announce(referee, EVENTS.hourPassed());
    runner.now.plan = undefined;
    for (const hacker of charactersOf(runner)) {
      recharge(hacker, referee, pointsAnHour(hacker.sheet), 'Rest');
      hacker.now.fatigue = Math.max(0, hacker.now.fatigue - 1);
      hacker.now.backfires = hacker.now.backfires.filter((backfire) => backfire !== 'die-for-now');
    }
    for (const target of scenario.targets) {
      mend(runner, referee, target);
      const condition = conditionOf(runner, target);
      condition.spent &&= Math.max(0, condition.spent - pointsAnHour(target));
    }
    finishWipes(runner, referee, state.round + ROUNDS_AN_HOUR);
    endEffects(
      runner,
      referee,
      state.effects.filter(({ program, until = 0 }) => program !== 'malware' && until < state.round + ROUNDS_AN_HOUR),
    );
    for (const effect of state.effects) if (effect.until !== undefined) effect.until -= ROUNDS_AN_HOUR;
  },
});

export const sunset = runnerAction({
  id: 'sunset',
  label: 'A sunset',
  help: 'Malware takes another level of Fatigue. Whoever it has already incapacitated rolls Vigor or dies.',
  ...GM_CALL,
  applies: (runner) => infectedIn(runner).length > 0,
  perform(runner, { referee }): void {
    announce(referee, EVENTS.sunSet());
    runner.now.plan = undefined;
    for (const target of infectedIn(runner)) worsen(runner, referee, target);
  },
});
